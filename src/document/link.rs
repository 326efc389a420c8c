//! A stamp in the fragment of a URL: `#scene=` and then its JSON, in zlib and URL-safe base64.
//!
//! A fragment is never sent to the host, so the site needs no server of its own and learns nothing.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::bookmark::Bookmark;
use crate::lab::{LabView, Place};
use crate::task::Progress;
use crate::{Error, Scene, task};

const KEY: &str = "#scene=";
/// Browsers refuse addresses that are not much longer.
const MAX_LETTERS: usize = 500_000;
const MAX_UNPACKED: usize = 16_000_000;
/// So many bytes are packed between pauses.
const PIECE: usize = 65_536;
/// What a link starts with when no site is known. The desktop and the browser both open it if it is pasted.
pub const NO_SITE: &str = "sweeplab:";

fn too_long() -> Error {
    Error::new(
        "this scene is too large for a link, which holds at most 500,000 characters; share its file instead",
    )
}

/// `site` is the address of the browser build, and `embedded` asks it for the figure and the transport alone.
pub async fn write(
    site: &str,
    scene: &Scene,
    (place, lab_view): (Place, Option<LabView>),
    embedded: bool,
    progress: &Progress,
) -> Result<String, Error> {
    // Every number takes at least a few bits, so packing a huge scene would only waste time.
    if scene.numbers() > MAX_LETTERS {
        return Err(too_long());
    }
    let json = Bookmark::json(scene, Some(place), lab_view, progress).await;
    let (mut packer, mut packed) = (Box::<CompressorOxide>::default(), Vec::new());
    for piece in json.as_bytes().chunks(PIECE).chain([&[][..]]) {
        let flush = if piece.is_empty() {
            TDEFLFlush::Finish
        } else {
            TDEFLFlush::None
        };
        compress_to_output(&mut packer, piece, flush, |bytes| {
            packed.extend_from_slice(bytes);
            true
        });
        if json.len() > MAX_UNPACKED || packed.len() > MAX_LETTERS / 4 * 3 {
            return Err(too_long());
        }
        if piece.len() == PIECE {
            task::pause().await;
        }
    }
    let (site, option) = (
        site.split('#').next().unwrap_or_default(),
        if embedded { "&embed" } else { "" },
    );
    Ok(format!(
        "{site}{KEY}{}{option}",
        URL_SAFE_NO_PAD.encode(packed)
    ))
}

/// A link inside a frame, for a web page.
pub fn frame(link: &str) -> String {
    let link = link
        .replace('&', "&amp;")
        .replace('"', "&quot;")
        .replace('<', "&lt;");
    format!(
        r#"<iframe src="{link}" title="sweeplab" width="800" height="560" style="border: 0"></iframe>"#
    )
}

/// Whether a text is one address with a scene in it, sound or not.
pub fn is_one(text: &str) -> bool {
    let site = text.trim_start().split_once(KEY).map(|(site, _)| site);
    site.is_some_and(|site| {
        !site.contains(|letter: char| letter.is_whitespace() || "{\"".contains(letter))
    })
}

pub fn read(text: &str) -> Result<Bookmark, Error> {
    let damaged = || {
        Error::new("this link is damaged: it may have been cut short or changed on its way here")
    };
    // Mail breaks long lines, and a sentence puts its own marks after an address.
    let rest = text
        .split_once(KEY)
        .ok_or_else(damaged)?
        .1
        .split('&')
        .next()
        .unwrap_or_default();
    let packed: String = rest
        .trim_end()
        .trim_end_matches(['.', ',', ')', '>'])
        .split_whitespace()
        .collect();
    if packed.len() > MAX_LETTERS {
        return Err(Error::new(
            "this link is past the limit of 500,000 characters",
        ));
    }
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    let json =
        decompress_to_vec_zlib_with_limit(&bytes, MAX_UNPACKED).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => {
                    Error::new("this link is past the limit of 16 MB once unpacked")
                }
                _ => damaged(),
            }
        })?;
    Bookmark::from_json(&String::from_utf8(json).map_err(|_| damaged())?)
        .map_err(|error| error.within("the scene in this link"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::examples;

    fn write(
        site: &str,
        scene: &Scene,
        place: Place,
        lab_view: Option<LabView>,
        embedded: bool,
    ) -> Result<String, Error> {
        task::finish(async |progress| {
            super::write(site, scene, (place, lab_view), embedded, progress).await
        })
    }

    fn refusal(text: &str) -> String {
        read(text).unwrap_err().to_string()
    }

    #[test]
    fn every_example_and_its_place_come_back_from_a_link_that_was_mailed() {
        for example in examples::all() {
            let (scene, place) = (
                example.scene(),
                Place {
                    detail: Some(1),
                    time: Some(0.1),
                    ..Place::step(3)
                },
            );
            let lab_view = scene.lab.kind().info().views.first().copied();
            let link = write(
                "https://example.org/lab/#old",
                &scene,
                place,
                lab_view,
                false,
            )
            .unwrap();
            assert!(
                link.starts_with("https://example.org/lab/#scene=") && link.len() < 2000
                    || scene.numbers() > 200
            );
            let mailed = format!("<{}\r\n{}>.\n", &link[..70], &link[70..]);
            assert!(is_one(&mailed));
            assert_eq!(
                read(&mailed),
                Ok(Bookmark {
                    scene,
                    place: Some(place),
                    lab_view
                })
            );
        }
        assert!(
            !is_one(r#"{"lab":"boxes","title":"a#scene=b"}"#) && !is_one("<svg id='a#scene='/>")
        );
    }

    #[test]
    fn a_link_that_is_cut_or_changed_anywhere_is_called_damaged() {
        let link = write(
            "",
            &examples::all().next().unwrap().scene(),
            Place::step(1),
            None,
            false,
        )
        .unwrap();
        for at in KEY.len()..link.len() - 1 {
            let other = if &link[at..=at] == "A" { "B" } else { "A" };
            for mangled in [
                link[..at].to_owned(),
                format!("{}{other}{}", &link[..at], &link[at + 1..]),
            ] {
                // A few bits of a zlib stream are only padding.
                assert!(
                    read(&mangled) == read(&link) || refusal(&mangled).contains("damaged"),
                    "{mangled}"
                );
            }
        }
    }

    #[test]
    fn what_is_too_large_is_refused_both_ways() {
        let large = crate::shapes::Shape::Star.scene(3000);
        assert_eq!(
            read(&write("", &large, Place::step(0), None, false).unwrap())
                .unwrap()
                .scene,
            large
        );
        let huge = write(
            "",
            &crate::shapes::Shape::Star.scene(20_000),
            Place::step(0),
            None,
            false,
        );
        assert_eq!(huge, Err(too_long()));
        assert!(refusal(&format!("#scene={}", "A".repeat(500_001))).contains("500,000 characters"));
        let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; MAX_UNPACKED + 1], 1);
        assert!(refusal(&format!("#scene={}", URL_SAFE_NO_PAD.encode(bomb))).contains("16 MB"));
    }

    #[test]
    fn a_site_stays_text_inside_a_frame() {
        assert!(frame("a\"><b&embed").contains(r#"src="a&quot;>&lt;b&amp;embed""#));
    }
}
