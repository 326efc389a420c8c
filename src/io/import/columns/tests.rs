use super::read;
use crate::algorithms::geometry::PointExt;
use crate::io::import::choose;

/// The ring of the chosen shape, and all that is said about it.
#[track_caller]
fn outline(text: &str, choice: Option<&str>) -> (Vec<[f64; 2]>, String) {
    let shape = choose(&read(text).unwrap(), choice).unwrap();
    let outline = shape.outline().unwrap();
    let ring = outline.ring.iter().map(|p| p.to_array()).collect();
    (ring, outline.notices.join("; "))
}

const WEDGE: [[f64; 2]; 3] = [[7.0, 2.0], [9.0, 2.5], [8.0, 6.0]];

#[test]
fn whatever_is_assumed_or_left_out_is_told() {
    for (text, choice, notice) in [
        (
            "\"x\"\t\"y\"\n\"1\"\t7\t2\n\"2\"\t9\t2.5\n\"3\"\t8\t6\n",
            None,
            "one cell short",
        ),
        ("x,y\n0,7,2\n1,9,2.5\n2,8,6\n", None, "one cell short"),
        ("peg,x,y\nA,7,2\n#2,9,2.5\nC,8,6\n", None, "took line 3"),
        ("x,y\n7,2\n9,2.5\n# 5,5\n8,6\n", None, "as a comment"),
        (
            "name,x,y\nhut,7,2\nhut,9,2.5\nhut,8,6\nwell,1,1\n",
            None,
            "left out line 5",
        ),
        (
            "peg,x,y\nA,7,2\nB,9,2.5\nC,8,6\nTotal,24,10.5\n",
            None,
            "as a total",
        ),
        ("7 2\n9 2.5\n\n8 6\n", None, "gap above line 4"),
        (
            "id,x,y\n1,0,0\n1,1,0\n1,0,1\n2,7,2\n2,9,2.5\n2,8,6\n",
            Some("1"),
            "the id 1 is #0",
        ),
    ] {
        let (ring, notices) = outline(text, choice);
        assert!(notices.contains(notice), "{text}: {notices}");
        assert_eq!(ring, WEDGE, "{text}");
    }
}

#[test]
fn names_ids_and_blank_lines_part_a_table_into_shapes() {
    for (text, choice) in [
        (
            "x,y,name\n0,0,Pier #1\n1,0,Pier #1\n0,1,Pier #1\n7,2,Pier #2\n9,2.5,Pier #2\n8,6,Pier #2",
            "pier #2",
        ),
        ("0 0\n1 0\n0 1\n\n7 2\n9 2.5\n8 6\n", "1"),
        ("0 0\n\n1 0\n\n0 1\n\n\n\n7 2\n\n9 2.5\n\n8 6\n", "1"),
        (
            "fid;x;y\n41;0;0\n41;1;0\n41;0;1\n57;7;2\n57;9;2,5\n57;8;6",
            "57",
        ),
        (
            "name,ring,x,y\nisle,0,0,0\nisle,0,9,0\nisle,0,0,9\nisle,1,7,2\nisle,1,9,2.5\nisle,1,8,6",
            "isle/1",
        ),
    ] {
        assert_eq!(
            outline(text, Some(choice)),
            (WEDGE.to_vec(), String::new()),
            "{text}"
        );
        assert!(
            choose(&read(text).unwrap(), None).is_err() || choice.contains('/'),
            "{text}"
        );
    }
}

#[test]
fn double_spacing_and_a_note_over_two_lines_part_nothing() {
    for text in [
        "7 2\n\n9 2.5\n\n8 6\n\n",
        "x,y\r\r\n7,2\r\r\n9,2.5\r\r\n8,6\r\r\n",
        "x,y,note\n7,2,\"by the\ngate\"\n9,2.5,\n8,6,",
    ] {
        assert_eq!(
            outline(text, None),
            (WEDGE.to_vec(), String::new()),
            "{text}"
        );
    }
}

#[test]
fn grouped_thousands_are_read_as_the_other_numbers_show() {
    for text in [
        "x;y\n0,5;0\n2.300,25;0\n1.200;7,5",
        "x,y\n0.5,0\n\"2,300.25\",0\n\"1,200\",7.5",
        "x;y\n0,5;0\n2\u{a0}300,25;0\n1 200;7,5",
        "x\ty\n0.5\t0\n2'300.25\t0\n1'200\t7.5",
    ] {
        assert_eq!(
            outline(text, None).0,
            [[0.5, 0.0], [2300.25, 0.0], [1200.0, 7.5]],
            "{text}"
        );
    }
}

#[test]
fn what_could_be_two_shapes_is_refused_with_its_cause() {
    for (text, words) in [
        (
            "x,y\n7,0,2,0\n9,0,2,5\n8,0,6,0",
            "line 2: this has 4 cells, where the header on line 1 has 2",
        ),
        (
            "x,y\n7,2\n1,200,2\n8,6",
            "put any number that has a comma in quotes",
        ),
        ("x,y\n7,2\n(9),2\n8,6", "write it with a minus sign"),
        (
            "x,y,note\n7,2,\"gate\n9,2,a\n8,6,b\n1,1,c",
            "line 2: a quote opens here",
        ),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
}
