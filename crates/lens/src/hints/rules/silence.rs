//! Excerpts that run without an error, and print and show nothing.

use bindings::EngineHost;
use engine::display::Item;
use engine::{Engine, LifeEvent};
use lua::Machine;
use project::message;
use runtime::{JournalEvent, Lane, Monitor};

use crate::hints::edit::add_at_end;
use crate::hints::hint::Hint;
use crate::hints::scripts::main_chunk;
use crate::source::{Kind, Path, Tokens};

/// How many frames a program has to show something.
const FRAMES_OF_GRACE: u32 = 30;

pub fn examine(lua: &Machine, frame: u32) -> Option<Hint> {
    if frame != 0 && frame != FRAMES_OF_GRACE {
        return None;
    }
    let (engine, console) = (&lua.host::<EngineHost>().engine, &Monitor::of(lua).console);
    let is_waiting = engine.timers.iter().next().is_some();
    if console.log.total() > 0 || is_waiting {
        return None;
    }
    let has_scene = engine.running_scene().or(engine.pending_scene()).is_some();
    let rule = match (frame, has_scene) {
        (0, false) => only_definitions,
        (0, true) => return None,
        (_, false) => unshown_node,
        (_, true) if engine.uncharged(is_blank) => blank_stage,
        (_, true) => return None,
    };
    rule(lua, &Tokens::of(&main_chunk(lua)?))
}

/// Whether nothing is drawn, and no action is under way that might change that.
fn is_blank(engine: &Engine) -> bool {
    engine.actions.targets().is_empty()
        && !engine.display_list().items.iter().any(|item| matches!(item, Item::Draw(_)))
}

/// A main file that defines classes or functions, and calls none of them.
fn only_definitions(lua: &Machine, tokens: &Tokens) -> Option<Hint> {
    let top_level = || tokens.indices().filter(|&index| tokens.list[index].is_top_level);
    let is_doing_something = |index| {
        let (token, callee) = (tokens.list[index], tokens.text(index, -1));
        let follows_value =
            index > 0 && tokens.list[index - 1].kind == Kind::Name || matches!(callee, ")" | "]");
        let is_import =
            matches!(callee, "require" | "import") && matches!(tokens.text(index, -2), "=" | ",");
        let opens_arguments = matches!(token.text, "(" | "{") || token.kind == Kind::String;
        opens_arguments && follows_value && callee != "class" && !is_import
    };
    let mut calls = top_level().filter(|&index| is_doing_something(index));
    if let Some(first) = calls.next() {
        // An object that is a node is better put on the stage, which `unshown_node` proposes.
        let has_nodes = Monitor::of(lua).journal.lanes().next().is_some();
        return (calls.next().is_none() && !has_nodes).then(|| unused_object(tokens, first))?;
    }
    if let Some(index) = top_level().rfind(|&index| tokens.has_at(index + 1, &["=", "class", "("]))
    {
        let (name, at) = (tokens.list[index].text, tokens.location(index, index));
        let text = message!(
            "This file only defines the class {name}. Nothing makes an object of it, so there is nothing to print or show yet. Add the code that uses it, which usually begins with {name}.new(…). You can paste that at the end of this file.",
            "这个文件只定义了类 {name}，没有任何代码创建它的对象，所以还没有可打印或显示的内容。请加上使用它的代码（通常以 {name}.new(…) 开头），可以直接粘贴到文件末尾。",
        );
        let has_parent = tokens.text(index, 5) == "," && tokens.returned_name().is_none();
        let edit = has_parent.then(|| add_at_end(&at, &format!("return {name}")));
        return Some(Hint::new("fragment", at, text).with_edits(edit));
    }
    let index = top_level().find(|&index| {
        tokens.text(index, 0) == "function"
            && !matches!(tokens.text(index, 1), "(" | "__G__TRACKBACK__")
    })?;
    let at = tokens.location(index, index);
    let Path(name) = Path::after(&at.chunk, at.span.end)?;
    let text = message!(
        "This file only defines functions, such as {name}, and calls none of them, so there is nothing to print or show yet. Add the code that calls them at the end of this file.",
        "这个文件只定义了函数（例如 {name}），却一个也没有调用，所以还没有可打印或显示的内容。请在文件末尾加上调用它们的代码。",
    );
    Some(Hint::new("fragment", at, text))
}

/// A main file whose one call, which opens at `index`, is `local hero = Hero.new(`.
fn unused_object(tokens: &Tokens, index: usize) -> Option<Hint> {
    let variable = index.checked_sub(5).filter(|&it| tokens.text(it, -1) == "local")?;
    let (name, class) = (tokens.text(variable, 0), tokens.text(variable, 2));
    let text = message!(
        "This makes {name}, an object of {class}, and the program then ends with nothing printed or shown. The Objects pane draws {name} with its class. To see a lookup, print one of its fields on the next line.",
        "这里创建了 {class} 的对象 {name}，然后程序就结束了，没有打印或显示任何内容。“对象”面板会画出 {name} 和它的类。想看查找过程，请在下一行打印它的某个字段。",
    );
    let is_unused =
        tokens.has_at(variable, &[name, "=", class, ".", "new"]) && tokens.uses(name).count() == 1;
    is_unused.then(|| Hint::new("fragment", tokens.location(variable, variable), text))
}

/// A node that the main file keeps in a local, in a program that makes no scene.
fn unshown_node(lua: &Machine, tokens: &Tokens) -> Option<Hint> {
    let lanes = || Monitor::of(lua).journal.lanes().map(|(_, lane)| lane);
    let is_added = |lane: &Lane| {
        lane.marks.iter().any(|it| matches!(it.event, JournalEvent::Engine(LifeEvent::Added(_))))
    };
    let local_of = |lane: &Lane| {
        let made_at = lane.marks.first()?.location.as_ref()?;
        let index =
            tokens.indices().find(|&it| tokens.list[it].span.start == made_at.span.start)?;
        let is_local = tokens.text(index, -3) == "local" && tokens.text(index, -1) == "=";
        let is_here = tokens.location(index, index).chunk.name == made_at.chunk.name;
        (is_local && is_here && tokens.list[index].is_top_level).then(|| index - 2)
    };
    // The last of them is the one that has been given the others, as a scroll view its container.
    let index = lanes().filter(|lane| !is_added(lane)).filter_map(local_of).next_back()?;
    let (name, at) = (tokens.list[index].text, tokens.location(index, index));
    let text = message!(
        "{name} is a node, but it is in no running scene, so it is never drawn. Moonlens shows the node that the main file returns.",
        "{name} 是一个节点，但它不在任何正在运行的场景里，所以不会被画出来。Moonlens 会显示入口文件返回的节点。",
    );
    let edit = add_at_end(&at, &format!("return {name}"));
    Some(Hint::new("fragment", at, text).with_edits([edit]))
}

/// A class or a node that the main file returns, and that draws nothing.
fn blank_stage(lua: &Machine, tokens: &Tokens) -> Option<Hint> {
    let index = tokens.returned_name()?;
    let (name, at) = (tokens.list[index].text, tokens.location(index - 1, index));
    let is_class = tokens.uses(name).any(|it| tokens.has_at(it + 1, &["=", "class"]));
    // Whoever returns a scene of their own making knows what they have put in it.
    let mut lanes = Monitor::of(lua).journal.lanes().map(|(_, lane)| lane);
    let has_made_scene = lanes.any(|lane| {
        lane.native_class == "cc.Scene"
            && lane.marks.first().is_some_and(|it| it.location.is_some())
    });
    let text = if is_class {
        message!(
            "The main file returns the class {name}, so Moonlens called {name}.new() and put that object on the stage. The stage is black because nothing in the object draws anything there yet. Add a sprite or a label to it in {name}:ctor, or paste the code that uses {name} below this line.",
            "入口文件返回了类 {name}，所以 Moonlens 调用了 {name}.new()，并把得到的对象放上了舞台。舞台是黑的，因为这个对象里还没有任何东西画在舞台上。请在 {name}:ctor 里给它加一个精灵或标签，或者把使用 {name} 的代码粘贴到这一行下面。",
        )
    } else {
        message!(
            "{name} is on the stage, which is black because nothing in {name} draws anything there yet. Add a sprite or a label to it.",
            "{name} 已经在舞台上了。舞台是黑的，因为 {name} 里还没有任何东西画在舞台上。请给它加一个精灵或标签。",
        )
    };
    (is_class || !has_made_scene).then(|| Hint::new("fragment", at, text))
}
