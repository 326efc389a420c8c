//! A printable sheet with blank tables, and its answer key.

use std::path::{Path, PathBuf};

use super::Exercise;
use crate::Error;
use crate::algorithms::boxes::sweep;
use crate::algorithms::geometry::{Aabb, Rect, RectExt, point, vec2};
use crate::algorithms::polygons::Side;
use crate::document::Scene;
use crate::figure::{Align, Figure, Font, Role, Theme, Viewport, stroke};
use crate::io::export::{Deck, Format, Size, Style};
use crate::io::files;
use crate::lab::{DrawOptions, Place, Playback};
use crate::labs::AnyScene;
use crate::words::{at, pair, short};

/// How many impacts a simulation's sheet asks for.
pub const IMPACTS: usize = 4;
const A4: Size = Size([1190, 1684]);
const MARGIN: f64 = 48.0;

/// A table's name, and its rows with the titles first. The first column is given, and the rest is to be filled in.
type Grid = (&'static str, Vec<Vec<String>>);

fn titles(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

/// The task in words, the scene's numbers, and the tables.
fn content(scene: &Scene, playback: &dyn Playback) -> (&'static str, String, Vec<Grid>) {
    let page = playback.page(Place::step(playback.steps() - 1));
    let copied = |index: usize, columns: &[usize], most: usize| {
        let table = page.table(index);
        let row = |row: usize| {
            columns
                .iter()
                .map(|&column| (table.row)(row).cells[column].text.clone())
                .collect()
        };
        [columns
            .iter()
            .map(|&column| table.columns[column].title.to_owned())
            .collect()]
        .into_iter()
        .chain((0..table.len.min(most)).map(row))
        .collect::<Vec<Vec<String>>>()
    };
    let sized = |b: Aabb| {
        format!(
            "at {}, {} × {}",
            at(b.low),
            short(b.size.x),
            short(b.size.y)
        )
    };
    match &scene.lab {
        AnyScene::Polygons(polygons) => {
            let named = |side: Side| {
                polygons.rings[side]
                    .iter()
                    .enumerate()
                    .map(move |(index, &p)| format!("{} {}", side.vertex(index), at(p)))
            };
            let task = "P slides toward +x. Find each polygon’s visible intervals, each vertex’s gap, and how far P gets. Edge ei of P, or fi of Q, joins vertex i to the next.";
            let grids = vec![
                ("Visible intervals", copied(1, &[0, 1, 2, 3], 99)),
                ("Vertex hits", copied(2, &[0, 2, 3, 4], 99)),
            ];
            (
                task,
                Side::BOTH
                    .into_iter()
                    .flat_map(named)
                    .collect::<Vec<_>>()
                    .join(";  "),
                grids,
            )
        }
        AnyScene::Boxes(course) => {
            let row = |(index, &b): (usize, &Aabb)| {
                let swept = sweep(course.a, course.motion, b);
                let spans = swept
                    .spans
                    .into_iter()
                    .flatten()
                    .flat_map(|span| [span.entry, span.exit].map(short));
                let hit = swept
                    .hit()
                    .map_or(["miss".into(), "–".into()], |(t, axis)| {
                        [short(t), pair(axis.against(course.motion))]
                    });
                [format!("B{index}")]
                    .into_iter()
                    .chain(spans)
                    .chain(hit)
                    .collect()
            };
            let rows = [titles(&[
                "obstacle",
                "x entry",
                "x exit",
                "y entry",
                "y exit",
                "t, or miss",
                "normal",
            ])]
            .into_iter()
            .chain(course.obstacles.iter().enumerate().map(row));
            let obstacles = course
                .obstacles
                .iter()
                .enumerate()
                .map(|(index, &b)| format!("; B{index} {}", sized(b)));
            let given = format!("A {}, moving by {}", sized(course.a), pair(course.motion))
                + &obstacles.collect::<Vec<_>>().concat();
            (
                "Sweep A against each obstacle by the textbook rules, and find where it stops. A box is placed by its lowest corner.",
                given,
                vec![("Sweeps", rows.collect())],
            )
        }
        AnyScene::Simulation(world) => {
            let bodies = world.bodies.iter().enumerate().map(|(index, body)| {
                format!(
                    "b{index} {}, velocity {}",
                    sized(body.shape),
                    pair(body.velocity)
                )
            });
            let mut rows = copied(0, &[0, 1, 2], IMPACTS);
            for (step, row) in rows.iter_mut().enumerate() {
                let after = playback
                    .trace(step)
                    .pop()
                    .and_then(|(_, bodies)| serde_json::from_str(bodies.get()).ok());
                let after = after
                    .into_iter()
                    .flat_map(Vec::<serde_json::Value>::into_iter);
                let told = after.map(|body| {
                    format!(
                        "b{} {}",
                        body["body"],
                        pair(vec2(
                            body["vx"].as_f64().unwrap_or(0.0),
                            body["vy"].as_f64().unwrap_or(0.0)
                        ))
                    )
                });
                row.push(if step == 0 {
                    "velocities afterwards".into()
                } else {
                    told.collect::<Vec<_>>().join(" ")
                });
            }
            (
                "All masses are equal and all impacts elastic, in an arena from (0, 0) to (20, 10). Find the first four impacts.",
                bodies.collect::<Vec<_>>().join("; "),
                vec![("Impacts", rows)],
            )
        }
    }
}

fn grid(figure: &mut Figure, area: Rect, (name, rows): &Grid, filled: bool) {
    figure.text(
        area.origin(),
        Align::Left,
        *name,
        Font::bold(13.0),
        Role::Text,
    );
    let (width, height) = (
        area.width() / rows[0].len() as f64,
        ((area.height() - 12.0) / rows.len() as f64).min(34.0),
    );
    for (line, row) in rows.iter().enumerate() {
        for (column, text) in row.iter().enumerate() {
            let cell = Rect::from_xywh(
                area.x0 + width * column as f64,
                area.y0 + 12.0 + height * line as f64,
                width,
                height,
            );
            figure.block(
                cell,
                0.0,
                if line == 0 { Role::Panel } else { Role::Paper },
                Some(stroke(Role::Muted, 0.6)),
            );
            if filled || line == 0 || column == 0 {
                figure.text_in(
                    cell.grow(-3.0),
                    Align::Centre,
                    text,
                    Font::sans(12.0),
                    Role::Text,
                );
            }
        }
    }
}

fn page(scene: &Scene, is_key: bool) -> Result<Vec<u8>, Error> {
    let playback = scene.play(None);
    while playback.work() {}
    let (task, given, grids) = content(scene, &*playback);
    let mut figure = Figure::new(vec2(794.0, 1123.0));
    let room = figure.rect().grow(-MARGIN);
    figure.text(
        room.origin(),
        Align::Left,
        &scene.about.title,
        Font::bold(19.0),
        Role::Text,
    );
    figure.text(
        point(room.x1, room.y0),
        Align::Right,
        if is_key {
            "Answer key"
        } else {
            "Name: ______________________"
        },
        Font::sans(13.0),
        Role::Muted,
    );
    figure.paragraphs(
        Rect::from_xywh(MARGIN, 66.0, room.width(), 44.0),
        13.5,
        |size| [(task, Font::sans(size), Role::Text)],
    );
    let is_simulation = matches!(scene.lab, AnyScene::Simulation(_));
    let last = Place::step(if is_simulation {
        IMPACTS
    } else {
        playback.steps() - 1
    });
    let (place, view) = (
        if is_key { last } else { Place::step(0) },
        Viewport::fit(playback.bounds(), vec2(room.width(), 370.0), false),
    );
    figure.inset(
        point(MARGIN, 114.0),
        playback.page(place).canvas(
            &view,
            DrawOptions {
                hide_answers: !is_key,
                ..DrawOptions::STILL
            },
        ),
    );
    figure.paragraphs(
        Rect::from_xywh(MARGIN, 488.0, room.width(), 70.0),
        12.0,
        |size| [(&given, Font::sans(size), Role::Text)],
    );
    let width = (room.width() + 20.0) / grids.len() as f64;
    for (index, table) in grids.iter().enumerate() {
        grid(
            &mut figure,
            Rect::from_xywh(MARGIN + width * index as f64, 574.0, width - 20.0, 466.0),
            table,
            is_key,
        );
    }
    if !is_simulation {
        let answer = if is_key {
            playback.narration(last).headline
        } else {
            "_".repeat(70)
        };
        figure.text(
            point(MARGIN, 1066.0),
            Align::Left,
            format!("Answer: {answer}"),
            Font::sans(14.0),
            Role::Text,
        );
    }
    let mut deck = Deck::new(&scene.about.title);
    deck.page(
        &figure,
        &Style {
            size: A4,
            theme: Theme::Print,
            panels: Vec::new(),
            transparent: false,
        },
    );
    deck.finish()
}

pub fn key_path(sheet: &Path) -> PathBuf {
    sheet.with_file_name(format!(
        "{}-key.pdf",
        sheet.file_stem().unwrap_or_default().display()
    ))
}

/// Writes the sheet, and beside it the key. Returns both paths.
pub fn save(exercise: Exercise, path: &Path) -> Result<[PathBuf; 2], Error> {
    if Format::of(path) != Ok(Format::Pdf) {
        return Err(Error::new(
            "a worksheet is a PDF, so its name must end in .pdf",
        ));
    }
    let key = key_path(path);
    let scene = exercise.scene();
    let drafts = [
        files::Draft::new(path, &page(&scene, false)?)?,
        files::Draft::new(&key, &page(&scene, true)?)?,
    ];
    files::commit(drafts.into())?;
    Ok([path.to_owned(), key])
}
