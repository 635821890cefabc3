//! Questions about a run, and positions in links.

use lens::time::Command::{self, NextLookup, Step};
use lens::time::{OccurrenceSearch, Position};
use project::Dialect::Quick3;
use project::Language;

use super::Lens;

const GAME: &str = r#"local Hero = class("Hero")
Hero.hp = 10
function Hero:hurt() self.hp = self.hp - math.random(3) end
local hero, scene = Hero.new(), display.newScene()
display.newLayer():addTo(scene):addNodeEventListener(cc.NODE_TOUCH_EVENT, function()
    for _ = 1, 3 do hero:hurt() end
    print(hero.hp)
end)
return scene
"#;

fn tapped_at(frames: &[u32]) -> Lens {
    let mut lens = Lens::open(GAME, Quick3);
    for &frame in frames {
        lens.play_to(frame - 1);
        lens.tap(50.0, 50.0);
    }
    lens.play_to(20);
    lens
}

#[test]
fn a_question_shows_its_lookup_and_changes_nothing() {
    let lens = tapped_at(&[]);
    let answer = |question| lens.session.ask(question, None, Language::En);
    assert_eq!(answer("hero:hurt(), hero.hp < 10").values.unwrap(), "nil, true");
    let hp = answer("hero.hp");
    assert_eq!((hp.values.unwrap(), hp.lookup.unwrap().hops.len()), ("10".to_owned(), 2));
}

#[test]
fn a_finished_files_locals_are_asked_as_it_left_them() {
    let source =
        "local hero = { hp = 1 }\nfor _ = 1, 20000 do hero.hp = hero.hp + 1 end\nlocal late = 5";
    let mut lens = Lens::open(source, Quick3);
    lens.play_to(3);
    let answer = |question| lens.session.ask(question, None, Language::En);
    let sum = answer("hero.hp + late");
    assert_eq!((sum.values.unwrap(), sum.is_of_the_past), ("20006".to_owned(), true));
    let absent = answer("villain");
    assert_eq!((absent.values.unwrap(), absent.is_of_the_past), ("nil".to_owned(), false));

    lens.go(Command::Restart);
    assert_eq!(lens.session.ask("late", None, Language::En).values.unwrap(), "nil");
}

#[test]
fn a_bad_question_gets_luas_message() {
    let lens = tapped_at(&[]);
    let error = |question| lens.session.ask(question, None, Language::En).error.unwrap();
    assert_eq!(error("hero.bag.size"), "attempt to index field 'bag' (a nil value)");
    assert_eq!(error("hero."), "'<name>' expected near '<eof>'");
    assert_eq!(error("(function() while true do end end)()"), "The expression did not finish.");
}

#[test]
fn a_search_lists_each_time_that_an_expression_ran() {
    let mut lens = tapped_at(&[5, 9]);
    let end = GAME.find("hero:hurt").unwrap() + "hero:hurt".len();
    let mut occurrence_search =
        OccurrenceSearch::new(lens.session.playback(), "main.lua", end as u32).unwrap();
    while !occurrence_search.occurrences.is_done {
        occurrence_search.work();
    }
    let list = occurrence_search.occurrences.list;
    assert_eq!(list.iter().map(|time| time.frame).collect::<Vec<_>>(), [5, 5, 5, 9, 9, 9]);
    assert_eq!(lens.mark(Command::Moment(list[4].moment)), "hero:hurt");
    assert_eq!(
        (lens.view().frame, lens.hops()),
        (9, vec!["Hero #1 Miss".into(), "Hero Found".into()])
    );
}

/// A position at the second hop of the second call in the second tap, as a link carries it.
fn shared_position() -> (Lens, Position) {
    let mut lens = tapped_at(&[5, 9]);
    for command in [Command::Frame(8), NextLookup, NextLookup, Step] {
        lens.go(command);
    }
    let carried = serde_json::to_string(&lens.session.position()).unwrap();
    (lens, serde_json::from_str(&carried).unwrap())
}

#[test]
fn a_position_opens_at_the_same_hop_of_the_same_run() {
    let (sender, position) = shared_position();
    let mut receiver = Lens::replaying(GAME, Quick3, position.recording.clone());
    receiver.session.go_to(&position);
    let view = receiver.arrive();
    assert_eq!((view.frame, view.moment), (9, sender.view().moment));
    assert_eq!((view.lookup, receiver.printed()), (sender.view().lookup, sender.printed()));
    assert_eq!(receiver.hops().len(), 2);
}

#[test]
fn a_position_that_no_longer_exists_opens_at_the_start_and_says_so() {
    let (_, position) = shared_position();
    let mut receiver =
        Lens::replaying(&GAME.replace("1, 3", "1, 1"), Quick3, position.recording.clone());
    receiver.session.go_to(&position);
    assert!(receiver.arrive().notice.unwrap().contains("no longer happens"));
    assert_eq!(receiver.marked(), r#"local Hero = class("Hero")"#);
}
