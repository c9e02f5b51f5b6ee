//! A frame as SVG.
//!
//! Letters are outlines, so that they look the same where the fonts are not installed. An unseen
//! copy lies over them, as text that can be found, selected and read aloud. Only browsers display
//! that copy: an editor such as Inkscape would hand it to LaTeX, which would print it in full.

use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use tiny_skia::PathSegment;

use super::png_writer;
use crate::canvas::font::{Letter, Weight};
use crate::canvas::{Canvas, Color, Picture, Point, Rect, Round, Shape, Size, Text};
use crate::platform::Orderable;

/// A letter's outline is written for an em of this size.
const EM: f32 = 1000.0;

pub fn text(canvas: &Canvas) -> io::Result<String> {
    let Size { width, height } = canvas.size;
    let (mut letters, mut body, mut unseen) = (Vec::new(), String::new(), String::new());
    for shape in &canvas.shapes {
        body += &match shape {
            Shape::Rect { rect, color } => {
                format!("<rect {} {}/>", place(*rect), paint("fill", *color))
            }
            Shape::Polygon { points, round, color } => {
                format!("<{} {}/>", outline(points, *round, true), paint("fill", *color))
            }
            Shape::Stroke { points, round, closed, width, color } => format!(
                r#"<{} fill="none" {} stroke-width="{}"/>"#,
                outline(points, *round, *closed),
                paint("stroke", *color),
                number(*width)
            ),
            Shape::Text(text) => {
                unseen += &unseen_text(text);
                drawn_text(text, &mut letters)
            }
            Shape::Picture { picture, source, rect, smooth } => {
                image(picture, *source, *rect, *smooth)?
            }
        };
        body += "\n";
    }
    letters.order();
    letters.dedup();
    let definitions: String = letters.into_iter().map(define_letter).collect();
    let mitre = Shape::MITRE_LIMIT;
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-miterlimit="{mitre}">
<defs>
<style>@supports (display:inline){{.kineograph-words{{display:inline}}}}</style>
{definitions}</defs>
{body}<g class="kineograph-words" display="none" fill-opacity="0" font-family="Inter, sans-serif" xml:space="preserve">
{unseen}</g>
</svg>
"#
    ))
}

/// To a hundredth. A scene may have drawn at no number at all, which SVG cannot say.
fn number(value: f32) -> f32 {
    if value.is_finite() { (value * 100.0).round() / 100.0 } else { 0.0 }
}

fn place(rect: Rect) -> String {
    let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(number);
    format!(r#"x="{x}" y="{y}" width="{}" height="{}""#, width.max(0.0), height.max(0.0))
}

fn paint(property: &str, color: Color) -> String {
    let [red, green, blue, opacity] = color.channels();
    let solid = format!(r#"{property}="{}""#, Color::rgb(red, green, blue));
    match opacity {
        u8::MAX => solid,
        _ => format!(r#"{solid} {property}-opacity="{:.3}""#, f32::from(opacity) / 255.0),
    }
}

/// An element's name, and the attributes that give its shape.
fn outline(points: &[Point], round: Option<Round>, is_closed: bool) -> String {
    match round {
        Some(Round { rect, radius }) if rect.width.max(rect.height) <= 2.0 * radius => {
            let [x, y, radius] = [rect.center().x, rect.center().y, radius].map(number);
            format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#)
        }
        Some(Round { rect, radius }) => format!(r#"rect {} rx="{}""#, place(rect), number(radius)),
        None => {
            let pairs: Vec<_> =
                points.iter().map(|it| format!("{},{}", number(it.x), number(it.y))).collect();
            format!(
                r#"{} points="{}""#,
                if is_closed { "polygon" } else { "polyline" },
                pairs.join(" ")
            )
        }
    }
}

fn letter_name((weight, symbol): (Weight, char)) -> String {
    format!("{}{}", ["r", "b", "m", "i"][weight as usize], u32::from(symbol))
}

fn drawn_text(text: &Text, letters: &mut Vec<(Weight, char)>) -> String {
    let zoom = text.pixels / EM;
    let mut uses = String::new();
    for (symbol, x) in text.letters().filter(|&(symbol, _)| symbol != ' ') {
        let letter = (text.weight, symbol);
        letters.push(letter);
        uses += &match ((x - text.start.x) / zoom).round() as i32 {
            0 => format!(r##"<use xlink:href="#{}"/>"##, letter_name(letter)),
            along => format!(r##"<use xlink:href="#{}" x="{along}"/>"##, letter_name(letter)),
        };
    }
    let (x, y) = (number(text.start.x), number(text.start.y));
    format!(
        r#"<g transform="matrix({zoom:.5} 0 0 -{zoom:.5} {x} {y})" {}>{uses}</g>"#,
        paint("fill", text.color)
    )
}

fn unseen_text(text: &Text) -> String {
    let escape = |symbol: char| match symbol {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        // XML has no way to hold these.
        _ if symbol.is_control() || matches!(symbol, '\u{FFFE}' | '\u{FFFF}') => "\u{FFFD}".into(),
        _ => symbol.to_string(),
    };
    let words: String = text.words.chars().map(escape).collect();
    let [x, y, size, width] = [text.start.x, text.start.y, text.pixels, text.width()].map(number);
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" textLength=\"{width}\">{words}</text>\n"
    )
}

fn define_letter(letter @ (weight, symbol): (Weight, char)) -> String {
    let outline = Letter::of(symbol, weight).outline();
    let mut path = String::new();
    for segment in outline.iter().flat_map(|outline| outline.segments()) {
        let (verb, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(handle, to) => ('Q', vec![handle, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        let numbers = points.iter().flat_map(|point| [point.x, point.y]);
        let numbers: Vec<_> = numbers.map(|ems| (ems * EM).round().to_string()).collect();
        path += &format!("{verb}{}", numbers.join(" "));
    }
    format!("<path id=\"{}\" d=\"{path}\"/>\n", letter_name(letter))
}

/// Stretches the part `source` over `rect`. An inner `svg` would be shorter, but LibreOffice does
/// not cut off what juts out of one.
fn image(picture: &Picture, source: Rect, rect: Rect, smooth: bool) -> io::Result<String> {
    let Some((part, covered)) = picture.part_shown(source, rect) else { return Ok(String::new()) };
    let mut png = Vec::new();
    png_writer::write(&part, &mut png)?;
    let rendering = if smooth {
        ""
    } else {
        r#" image-rendering="optimizeSpeed" style="image-rendering:pixelated""#
    };
    let image = format!(
        r#"<image {} preserveAspectRatio="none"{rendering} xlink:href="data:image/png;base64,{}"/>"#,
        place(covered),
        BASE64_STANDARD.encode(png)
    );
    if place(covered) == place(rect) {
        return Ok(image);
    }
    // Figures in one web page share their names, so a name must always mean the same shape.
    let name = format!("clip{}_{}_{}_{}", rect.x, rect.y, rect.width, rect.height);
    Ok(format!(
        r#"<clipPath id="{name}"><rect {}/></clipPath><g clip-path="url(#{name})">{image}</g>"#,
        place(rect)
    ))
}
