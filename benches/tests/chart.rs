//! The chart in `docs/performance.md` is drawn from that page's first table.
//! `REDRAW=1 cargo test --test chart` renews it.

use std::fmt::{self, Write};
use std::{env, fs};

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs");

/// The table's fourth and fifth columns.
const BACK_ENDS: [(&str, &str); 2] = [("AVX2", "#1b5e9e"), ("Scalar", "#b8c4d0")];

const LEFT: f64 = 230.0;
const ROW_HEIGHT: usize = 48;

/// On a logarithmic scale from 1.
fn width(ratio: f64) -> f64 {
    130.0 * ratio.max(1.0).log10()
}

fn chart(rows: &[Vec<&str>]) -> Result<String, fmt::Error> {
    let (mut svg, bottom) = (String::new(), 66 + ROW_HEIGHT * rows.len());
    let height = bottom + 28;
    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 690 {height}" "#)?;
    writeln!(svg, r##"font-family="sans-serif" font-size="13" fill="#222">"##)?;
    writeln!(svg, r##"<rect width="690" height="{height}" fill="#fff"/>"##)?;
    let title = "Perft speed as a multiple of the peer's (one thread, log scale)";
    writeln!(svg, r#"<text x="16" y="26" font-size="15" font-weight="bold">{title}</text>"#)?;
    for ratio in [1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0] {
        let (x, y) = (LEFT + width(ratio), bottom + 16);
        writeln!(svg, r##"<path d="M{x:.1} 62V{bottom}" stroke="#ddd"/>"##)?;
        writeln!(svg, r##"<text x="{x:.1}" y="{y}" text-anchor="middle" fill="#666">{ratio}×</text>"##)?;
    }
    for ((name, color), x) in BACK_ENDS.into_iter().zip((LEFT as usize..).step_by(100)) {
        writeln!(svg, r#"<rect x="{x}" y="40" width="12" height="12" fill="{color}"/>"#)?;
        writeln!(svg, r#"<text x="{}" y="51">{name}</text>"#, x + 17)?;
    }
    for (row, top) in rows.iter().zip((68..).step_by(ROW_HEIGHT)) {
        let (work, peer, x) = (row[0], row[1], LEFT - 10.0);
        writeln!(
            svg,
            r#"<text x="{x}" y="{}" text-anchor="end" font-weight="bold">{work}</text>"#,
            top + 13
        )?;
        writeln!(svg, r##"<text x="{x}" y="{}" text-anchor="end" fill="#666">{peer}</text>"##, top + 30)?;
        for ((label, (_, color)), y) in row[3..].iter().zip(BACK_ENDS).zip((top..).step_by(17)) {
            let bar = width(label.trim_end_matches('×').replace(',', "").parse().expect("a ratio"));
            writeln!(svg, r#"<rect x="{LEFT}" y="{y}" width="{bar:.1}" height="15" fill="{color}"/>"#)?;
            writeln!(svg, r#"<text x="{:.1}" y="{}">{label}</text>"#, LEFT + bar + 5.0, y + 12)?;
        }
    }
    Ok(svg + "</svg>\n")
}

#[test]
fn the_chart_shows_the_table() {
    let page = fs::read_to_string(format!("{DOCS}/performance.md")).unwrap();
    let table =
        page.lines().skip_while(|line| !line.starts_with('|')).take_while(|line| line.starts_with('|'));
    let rows: Vec<Vec<_>> =
        table.skip(2).map(|line| line.trim_matches('|').split('|').map(str::trim).collect()).collect();
    let (drawn, path) = (chart(&rows).unwrap(), format!("{DOCS}/images/speed.svg"));
    if env::var_os("REDRAW").is_some() {
        fs::write(&path, &drawn).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap().lines().eq(drawn.lines()), "{path} is out of date");
}
