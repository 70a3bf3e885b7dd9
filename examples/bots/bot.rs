//! A first bot. It needs no rules code: the arena sends each legal move with its result.

use std::iter::Peekable;
use std::str::Chars;

/// How good a move looks. Start your changes here.
fn worth(candidate: &Json, _state: &Json) -> f64 {
    candidate["points"].number() + candidate["after"]["me"]["power"].number() / 10.0
}

fn choose(state: &Json) -> &str {
    let moves = state["moves"].items.iter().rev();
    let best = moves.max_by(|one, other| worth(one, state).total_cmp(&worth(other, state)));
    best.map_or("rest", |candidate| &candidate["move"].text)
}

fn main() {
    let mut state = Json::default();
    // Rust flushes standard output at the end of each line.
    for line in std::io::stdin().lines().map(Result::unwrap) {
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("ugi", _) => {
                println!("id name Rust starter\nid author You");
                println!("option name SendState type check default true\nugiok");
            }
            ("isready", _) => println!("readyok"),
            ("state", text) => state = Json::next(&mut text.chars().peekable()).unwrap(),
            ("go", _) => println!("bestmove {}", choose(&state)),
            ("quit", _) => break,
            _ => {}
        }
    }
}

/// A contest has no crates. This reader of JSON is enough for what the arena sends.
#[derive(Default)]
struct Json {
    /// Of a string, a number, true, false or null.
    text: String,
    /// Of a list. An object has its keys and values here in turn.
    items: Vec<Json>,
}

impl Json {
    fn number(&self) -> f64 {
        self.text.parse().expect("a number")
    }

    /// The next value, or None at the end of a list or an object.
    fn next(rest: &mut Peekable<Chars>) -> Option<Json> {
        let mut value = Json::default();
        match rest.find(|c| !",: ".contains(*c))? {
            ']' | '}' => return None,
            '[' | '{' => value.items.extend(std::iter::from_fn(|| Json::next(rest))),
            '"' => {
                while let Some(c) = rest.next().filter(|c| *c != '"') {
                    value.text.push(if c == '\\' { rest.next()? } else { c });
                }
            }
            first => {
                value.text.push(first);
                value
                    .text
                    .extend(std::iter::from_fn(|| rest.next_if(|c| !",]}".contains(*c))));
            }
        }
        Some(value)
    }
}

impl std::ops::Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        let pair = self.items.chunks(2).find(|pair| pair[0].text == key);
        &pair.unwrap_or_else(|| panic!("no field {key}"))[1]
    }
}
