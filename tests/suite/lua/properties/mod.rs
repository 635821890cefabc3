//! Generated programs, run on our machine and on real Lua 5.1, must print the same.
//!
//! The seed is fixed. For a longer search, set `PROPTEST_CASES` and `PROPTEST_RNG_SEED`.

mod metatables;
mod programs;
mod tables;
mod text;
mod walks;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{ours, real};

const PRELUDE: &str = include_str!("prelude.lua");

fn agrees_with_real_lua(programs: impl Strategy<Value = String>) {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(51);
    }
    let outcome = TestRunner::new(config).run(&programs, |program| {
        let source = format!("{PRELUDE}{program}");
        // Our one NaN has no sign.
        let expected = real::run("generated.lua", source.as_bytes()).replace("-nan", "nan");
        prop_assert!(!expected.contains(" near "), "the generator broke the syntax: {expected}");
        prop_assert_eq!(ours::run("generated.lua", source.as_bytes()), expected);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// One of the choices, which are separated by spaces.
fn word(choices: &'static str) -> BoxedStrategy<String> {
    pick(choices.split(' '))
}

fn pick(choices: impl IntoIterator<Item = &'static str>) -> BoxedStrategy<String> {
    prop::sample::select(choices.into_iter().map(String::from).collect::<Vec<_>>()).boxed()
}

/// Up to `most` parts, joined.
fn several(
    part: impl Strategy<Value = String> + 'static,
    most: usize,
    separator: &'static str,
) -> BoxedStrategy<String> {
    prop::collection::vec(part, 0..=most).prop_map(move |parts| parts.join(separator)).boxed()
}

/// One of the templates, with each `$x` filled by a fresh value of the strategy named `x`.
fn fill(
    templates: &[&'static str],
    holes: &[(char, &BoxedStrategy<String>)],
) -> BoxedStrategy<String> {
    let fill_one = |template: &&'static str| {
        let mut pieces = template.split('$');
        let mut parts = vec![pick(pieces.next())];
        for piece in pieces {
            let (_, hole) = holes.iter().find(|(name, _)| piece.starts_with(*name)).unwrap();
            parts.extend([(*hole).clone(), pick([&piece[1..]])]);
        }
        parts.prop_map(|parts| parts.concat())
    };
    prop::strategy::Union::new(templates.iter().map(fill_one)).boxed()
}

/// Programs that show what each of several expression lists gives or throws.
fn each_shown(expression: BoxedStrategy<String>) -> BoxedStrategy<String> {
    several(fill(&["try(function() return $e end)"], &[('e', &expression)]), 24, "\n")
}
