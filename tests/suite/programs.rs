//! Runs the programs in `tests/engine` and `tests/framework`. A program is a script, or a folder
//! with a `main.lua`. It may `assert`, and its comments say what else must hold:
//!
//! ```text
//! -- run: FLAGS           as for `moonlens run`; each further `run:` line is another run
//! -- with: FOLDER         that folder's files join the project, at its root
//! -- prints: TEXT         the next line printed (a tab counts as a space); these are all of them
//! -- shows: TEXT          a visible label says this at the end
//! -- warns: TEXT          a warning contains this; without the comment, none is allowed
//! -- error: TEXT          an error contains this; without the comment, none is allowed
//! -- hint: CODE           this hint points at this line; under `tests/hints`, no other is allowed
//! -- missing: NAME        the run reached this unsupported API
//! -- hops: KEY: A > B     a lookup of KEY on this line went this way, as `trace` prints it
//! -- heavy                too large to run again in the slow ways below
//! ```
//!
//! A comment that looks like one of these and is none fails the test.
//! After code on the same line, `error:` must also point at that line. Each program runs again one
//! instruction at a time, and again with a collection at every chance, and must end alike.
//! Between them, the programs must call every binding.
//! `ONLY=text cargo test programs` runs those whose path contains the text.

use std::path::{Path, PathBuf};

use bindings::coverage::Coverage;
use headless::{Headless, RunOptions};
use project::File;
use rayon::prelude::*;
use serde_json::Value as Json;

use crate::support::directives::{self, Directive};
use crate::support::disk::{apply_flags, files_under, open_project};

const FOLDERS: [&str; 3] = ["tests/engine", "tests/framework", "tests/hints"];

const DIRECTIVES: &[&str] = &[
    "run:", "with:", "prints:", "shows:", "warns:", "error:", "hint:", "missing:", "hops:", "heavy",
];

struct Program {
    place: PathBuf,
    expectations: Vec<Directive>,
    is_heavy: bool,
}

impl Program {
    fn read(place: PathBuf) -> Program {
        let main = if place.is_dir() { place.join("main.lua") } else { place.clone() };
        let expectations = directives::read(&main, DIRECTIVES);
        let is_heavy = expectations.iter().any(|it| it.kind == "heavy");
        for Directive { kind, text, line, .. } in &expectations {
            let at = format!("{}:{line}", main.display());
            let fits_anything = text.is_empty() && ["error", "warns"].contains(kind);
            assert!(!fits_anything, "{at}: `{kind}` needs a text");
            assert!(!(is_heavy && *kind == "hops"), "{at}: a heavy program is never traced");
        }
        let others = if place.is_dir() { files_under(&place) } else { Vec::new() };
        for other in others.iter().filter(|&path| is_script(path) && *path != main) {
            let is_plain = directives::read(other, DIRECTIVES).is_empty();
            assert!(is_plain, "{}: only the main file's directives count", other.display());
        }
        Program { place, expectations, is_heavy }
    }

    fn wanted(&self, kind: &str) -> Vec<&Directive> {
        self.expectations.iter().filter(|expectation| expectation.kind == kind).collect()
    }

    fn faults(&self) -> Vec<String> {
        let mut runs: Vec<_> = self.wanted("run").iter().map(|run| &*run.text).collect();
        runs.extend(runs.is_empty().then_some(""));
        let faults = runs.into_iter().flat_map(|flags| {
            let faults = self.faults_of_run(flags).into_iter();
            faults.map(move |fault| format!("{} {flags}: {fault}", self.place.display()))
        });
        faults.collect()
    }

    fn faults_of_run(&self, flags: &str) -> Vec<String> {
        let mut project = open_project(&self.place);
        for folder in self.wanted("with") {
            project.files.extend(files_under(Path::new(&folder.text)).iter().map(|path| File {
                path: path.strip_prefix(&folder.text).unwrap().to_string_lossy().into(),
                bytes: std::fs::read(path).unwrap(),
            }));
        }
        let options = apply_flags(flags.split_whitespace(), &mut project);
        let run = |options: RunOptions, collects_eagerly: bool| {
            let mut run = Headless::new(&project, options).unwrap();
            if collects_eagerly {
                run.world_mut().collect_at_every_chance();
            }
            let lookups: Vec<_> = run.by_ref().flat_map(|output| output.lookups).collect();
            (run.report(), run.world().moment(), lookups)
        };

        let (report, end, _) = run(options.clone(), false);
        let mut faults = self.faults_in(&serde_json::from_str(&report).unwrap());
        if self.is_heavy || !faults.is_empty() {
            return faults;
        }
        let (stepped, stepped_end, lookups) =
            run(RunOptions { trace: true, ..options.clone() }, false);
        if (&stepped, stepped_end) != (&report, end) {
            faults.push(format!("stepping changed the run: {stepped}"));
        }
        for hops in self.wanted("hops") {
            let at = format!("{}:{}: ", project.main, hops.line);
            let on_line: Vec<_> =
                lookups.iter().filter_map(|it| it.strip_prefix(&at)?.split_once(' ')).collect();
            if !on_line.iter().any(|(_, route)| *route == hops.text) {
                faults.push(format!("no lookup went {}; there were {on_line:?}", hops.text));
            }
        }
        let collected = self.faults_in(&serde_json::from_str(&run(options, true).0).unwrap());
        faults.extend(collected.into_iter().map(|fault| format!("collecting eagerly, {fault}")));
        faults
    }

    fn faults_in(&self, report: &Json) -> Vec<String> {
        let mut faults = Vec::new();
        let list = |key: &str| report[key].as_array().unwrap();
        let printed: Vec<_> =
            list("console").iter().map(|line| line.as_str().unwrap().replace('\t', " ")).collect();
        let expected: Vec<_> = self.wanted("prints").iter().map(|it| it.text.clone()).collect();
        if printed != expected {
            faults.push(format!("printed {printed:?}, expected {expected:?}"));
        }
        for (kind, key) in [("error", "errors"), ("warns", "warnings")] {
            let fits = |wanted: &Directive, seen: &Json| {
                seen["message"].as_str().unwrap().contains(&wanted.text)
                    && (!wanted.follows_code || seen["line"] == wanted.line)
            };
            let (wanted, seen) = (self.wanted(kind), list(key));
            let absent = wanted.iter().filter(|wanted| !seen.iter().any(|seen| fits(wanted, seen)));
            faults.extend(
                absent.map(|wanted| format!("no {key} fit line {}: {}", wanted.line, wanted.text)),
            );
            let stray = seen.iter().find(|seen| !wanted.iter().any(|wanted| fits(wanted, seen)));
            faults.extend(stray.map(|seen| format!("unexpected among the {key}: {seen}")));
        }
        let code_and_line = |hint: &Json| (hint["code"].to_string(), hint["line"].to_string());
        let mut given: Vec<_> = list("hints").iter().map(code_and_line).collect();
        let mut wanted: Vec<_> = self
            .wanted("hint")
            .iter()
            .map(|it| (format!("{:?}", it.text), it.line.to_string()))
            .collect();
        given.sort();
        wanted.sort();
        if !self.place.starts_with("tests/hints") {
            given.retain(|hint| wanted.contains(hint));
        }
        if given != wanted {
            faults.push(format!("hinted {given:?}, expected {wanted:?}"));
        }
        let unshown =
            self.wanted("shows").into_iter().filter(|it| !shows(&report["scene"], &it.text));
        faults.extend(unshown.map(|it| format!("no visible label says {:?}", it.text)));
        let unnamed = self
            .wanted("missing")
            .into_iter()
            .filter(|it| !list("missing").contains(&it.text.as_str().into()));
        faults.extend(unnamed.map(|it| format!("{} is not among the missing", it.text)));
        faults
    }
}

fn shows(node: &Json, text: &str) -> bool {
    let children = node["children"].as_array().into_iter().flatten();
    node["visible"] == true
        && (node["text"] == text || children.into_iter().any(|child| shows(child, text)))
}

fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "lua")
}

/// The folders with a `main.lua`, and the scripts outside them.
fn places_under(folder: &Path) -> Vec<PathBuf> {
    let scripts = files_under(folder).into_iter().filter(|path| is_script(path));
    let mut places: Vec<_> = scripts
        .map(|script| {
            let project = script
                .ancestors()
                .take_while(|&above| above != folder)
                .filter(|above| above.join("main.lua").exists());
            project.last().unwrap_or(&script).to_owned()
        })
        .collect();
    places.dedup();
    places
}

/// One test, because a binding is covered if a program in any of the folders calls it.
#[test]
fn programs_hold_and_call_every_binding() {
    let only = std::env::var("ONLY").unwrap_or_default();
    let mut places: Vec<_> = FOLDERS.iter().flat_map(|it| places_under(Path::new(it))).collect();
    places.retain(|place| place.to_string_lossy().contains(&only));
    assert!(!places.is_empty(), "no program's path contains {only:?}");

    let (faults, coverages): (Vec<_>, Vec<_>) = places
        .into_par_iter()
        .map(|place| (Program::read(place).faults(), Coverage::take()))
        .unzip();
    let mut faults = faults.concat();
    if only.is_empty() {
        let gaps = coverages.into_iter().fold(Coverage::default(), Coverage::merge).gaps();
        faults.extend(gaps.into_iter().map(|gap| format!("no program calls {gap}")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
