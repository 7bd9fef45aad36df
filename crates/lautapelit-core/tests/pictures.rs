//! The README's pictures are what the library draws. `REDRAW=1 cargo test --test pictures` renews them.

use std::{env, fs};

use lautapelit_core::{AnyPosition, Position, Svg};

#[test]
fn the_pictures_in_the_docs_are_current() {
    for (variant, position, m) in [
        ("tammi", "W:Wa1,a3,c1,c3,d4,e1,f2,h4,Kh6:Ba5,a7,b8,c7,d8,d6,e5,Kh2,h8", "d4xf6"),
        ("myllari", "W:Wb4,b6,d2,d6,e4:Bc4,d5,f4,f6,a4:H4,4", "b2xd5"),
    ] {
        let position = AnyPosition::parse(variant.parse().unwrap(), position).unwrap();
        let m = position.parse_move(m).unwrap();
        let drawn = Svg::new(position.play(m).unwrap()).last_move(m).to_string();
        let path = format!("{}/../../docs/images/{variant}.svg", env!("CARGO_MANIFEST_DIR"));
        if env::var_os("REDRAW").is_some() {
            fs::write(&path, &drawn).unwrap();
        }
        assert!(fs::read_to_string(&path).unwrap().lines().eq(drawn.lines()), "{path} is out of date");
    }
}
