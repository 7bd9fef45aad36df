use std::format;
use std::string::{String, ToString};

use crate::{AnyPosition, Position, Preset, Svg};
use crate::{Myllari, Tammi};

fn after(variant: &str, position: &str, m: &str) -> Svg {
    let position = AnyPosition::parse(variant.parse().unwrap(), position).unwrap();
    let m = position.parse_move(m).unwrap();
    Svg::new(position.play(m).unwrap()).last_move(m)
}

fn shape_at(name: &str, x: i32, y: i32) -> String {
    format!(r##"#lp-{name}" x="{x}" y="{y}""##)
}

#[test]
fn every_man_is_drawn_on_the_board_or_in_hand() {
    for variant in Preset::ALL.iter().map(|preset| preset.variant()) {
        let picture = Svg::new(AnyPosition::new(variant)).to_string();
        for name in ["#lp-white", "#lp-black"] {
            assert_eq!(picture.matches(name).count(), usize::from(variant.men()), "{variant}");
        }
    }
}

#[test]
fn flipping_turns_the_board_round() {
    let svg = Svg::new("W:WKa1:Bb8".parse::<Tammi>().unwrap());
    let (upright, flipped) = (svg.to_string(), svg.flipped(true).to_string());
    for (name, x, y) in [("white", 60, 480), ("crown", 60, 480), ("black", 120, 60)] {
        assert!(upright.contains(&shape_at(name, x, y)), "{name}");
        assert!(flipped.contains(&shape_at(name, 540 - x, 540 - y)), "{name}");
    }
}

#[test]
fn squares_are_labelled_as_the_variant_names_them() {
    let picture = |preset: Preset| Svg::new(AnyPosition::new(preset.variant())).to_string();
    for (preset, labels, last) in [
        (Preset::Tammi, 16, ">h<"),
        (Preset::Italian, 32, ">32<"),
        (Preset::International, 50, ">50<"),
        (Preset::Twelve, 14, ">g<"),
    ] {
        assert_eq!(picture(preset).matches("<text").count(), labels, "{preset:?}");
        assert!(picture(preset).contains(last), "{preset:?}");
    }
}

#[test]
fn only_the_mills_just_closed_are_lit() {
    let lit = |position, m| after("myllari", position, m).to_string().matches(r#"stroke-width="18""#).count();
    assert_eq!(lit("W:Wa4,a7,d1,g1:Bb2,c5,e3,f6:H5,5", "a1xb2"), 2);
    assert_eq!(lit("W:Wa1,a4,a7:Bb2,c5:H6,6", "d1"), 0);
}

#[test]
fn a_move_of_another_board_marks_nothing() {
    let svg = Svg::new(Myllari::new());
    assert_eq!(svg.clone().last_move(Tammi::new().nth_move(0)), svg);
}
