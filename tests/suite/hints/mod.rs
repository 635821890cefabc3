//! What hints say, and where their fixes lead. Which line gets which hint is in `tests/hints`.

mod dialects;
mod edits;
mod excerpts;
mod mistakes;
mod nodes;
mod trials;

use headless::{Headless, RunOptions};
use project::{Dialect, File, Project};
use serde_json::Value as Json;

const DIALECTS: [Dialect; 4] = [Dialect::Quick3, Dialect::Quick2, Dialect::Cocos3, Dialect::Plain];

fn project_in(dialect: Dialect, source: &str) -> Project {
    Project::snippet(File::new("main.lua", source), dialect)
}

fn project(source: &str) -> Project {
    project_in(Dialect::Quick3, source)
}

/// What `run --json` prints.
struct Report(Json);

impl Report {
    fn of(project: &Project) -> Report {
        Report::with_taps(project, &[])
    }

    fn with_taps(project: &Project, taps: &[&str]) -> Report {
        let taps = taps.iter().map(|&tap| tap.to_owned()).collect();
        let options = RunOptions { frames: 60, taps, json: true, ..RunOptions::default() };
        let mut run = Headless::new(project, options).unwrap();
        run.by_ref().for_each(drop);
        Report(serde_json::from_str(&run.report()).unwrap())
    }

    fn list(&self, field: &str) -> &[Json] {
        self.0[field].as_array().unwrap()
    }

    fn codes(&self) -> Vec<&str> {
        self.list("hints").iter().map(|hint| hint["code"].as_str().unwrap()).collect()
    }

    /// The words of the first hint, or none.
    fn words(&self) -> &str {
        self.0["hints"][0]["message"].as_str().unwrap_or_default()
    }

    fn fix(&self) -> Option<&Json> {
        self.list("hints").iter().find_map(|hint| hint.get("fix"))
    }

    fn label(&self) -> Option<&str> {
        self.fix()?["label"].as_str()
    }

    /// The lines printed, and then those of any errors and hints.
    fn console(&self) -> Vec<&str> {
        let remarks = self.list("errors").iter().chain(self.list("hints"));
        let lines = self.list("console").iter().chain(remarks.map(|remark| &remark["message"]));
        lines.map(|line| line.as_str().unwrap()).collect()
    }

    /// The texts of the scene's labels.
    fn labels(&self) -> Vec<&str> {
        let (mut texts, mut nodes) = (Vec::new(), vec![&self.0["scene"]]);
        while let Some(node) = nodes.pop() {
            texts.extend(node["text"].as_str());
            nodes.extend(node["children"].as_array().into_iter().flatten().rev());
        }
        texts
    }
}

/// Makes a fix from its JSON alone, as a reader of `run --json` would.
fn make(fix: &Json, project: &mut Project) {
    for change in fix["changes"].as_array().unwrap().iter().rev() {
        let file = project.files.iter_mut().find(|file| change["file"] == file.path).unwrap();
        let [start, end] = ["start", "end"].map(|key| change[key].as_u64().unwrap() as usize);
        file.bytes.splice(start..end, change["text"].as_str().unwrap().bytes());
    }
    for new in fix["files"].as_array().unwrap() {
        project.files.push(File::new(new["file"].as_str().unwrap(), new["text"].as_str().unwrap()));
    }
    if let Some(dialect) = fix["dialect"].as_str() {
        project.dialect = dialect.parse().unwrap();
    }
    project.check().unwrap();
}

/// Presses the first button for as long as there is one, and gives the last run.
fn follow(project: &mut Project) -> Report {
    for _ in 0..8 {
        let report = Report::of(project);
        match report.fix() {
            Some(fix) => make(fix, project),
            None => return report,
        }
    }
    panic!("the buttons never end");
}

/// Makes the fix of a project's first hint, which has this code, and gives the console after it.
fn after_fix(mut project: Project, code: &str) -> Vec<String> {
    let report = Report::of(&project);
    assert_eq!(report.codes().first(), Some(&code), "{:?}", report.console());
    make(report.fix().unwrap_or_else(|| panic!("no fix: {:?}", report.console())), &mut project);
    Report::of(&project).console().into_iter().map(str::to_owned).collect()
}

#[test]
fn long_code_in_a_hint_is_cut_between_characters_and_says_so() {
    let words = "你好".repeat(30);
    let source = format!("local function say() end\ncc.CallFunc:create(say('{words}'))");
    let report = Report::of(&project(&source));
    assert_eq!(report.codes(), ["called-not-passed"]);
    let message = report.list("hints")[0]["message"].as_str().unwrap();
    assert!(message.starts_with("say('你好") && message.contains("你好… ran at once"), "{message}");
}
