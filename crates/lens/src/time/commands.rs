//! Where a person can ask to go, and why they may not get there.

use project::{Language, message};
use runtime::Moment;
use serde::Deserialize;
use tsify::Tsify;

/// How many frames ahead a search looks before it gives up.
pub(super) const MAX_FRAMES_SEARCHED: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// To the next stop, and back to the position before.
    Step,
    StepBack,
    /// To the first hop of the next notable lookup.
    NextLookup,
    /// To the top of the main file.
    Restart,
    /// From statement to statement.
    Forwards(StepKind),
    Backwards(StepKind),
    /// To the end of a frame.
    Frame(u32),
    /// To the step that ends at a moment, or to the statement that begins there.
    Moment(Moment),
    Statement(Moment),
    /// To the step that made the console's entry with this index.
    Entry(usize),
    /// To the write that gave a field its value: the table's serial number, and the field's slot.
    Write {
        table: u32,
        slot: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    Into,
    Over,
    Out,
    /// As far as a breakpoint.
    Continue,
}

/// Why a command arrived where it did, when that is not where one would expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Ended,
    Returned,
    ReturnedToNoCode,
    NoCodeAhead,
    NoLookupAhead,
    NoBreakpointAhead,
    NothingBefore,
    NotFoundBefore,
    NoWrite,
    PositionGone,
    StepEditedAway,
    EditRaised,
    EditEnded,
}

impl Notice {
    pub fn text(self, language: Language) -> String {
        let seconds = MAX_FRAMES_SEARCHED / 60;
        match self {
            Notice::Ended => message!("The program has ended.", "程序已结束。").text(language),
            Notice::Returned => message!("Your code has returned to the engine. This is where it runs next.", "你的代码已返回引擎。这里是它下一次运行的位置。").text(language),
            Notice::ReturnedToNoCode => message!("Your code has returned to the engine, which finished the frame. None of it runs in the next {seconds} seconds. Tap the stage and step again, or play on.", "你的代码已返回引擎，这一帧已经结束。接下来 {seconds} 秒内不会再运行你的代码。可以点一下舞台再单步，或继续播放。").text(language),
            Notice::NoCodeAhead => message!("None of your code runs in the next {seconds} seconds. Tap the stage and step again, or play on.", "接下来 {seconds} 秒内不会运行你的代码。可以点一下舞台再单步，或继续播放。").text(language),
            Notice::NoLookupAhead => message!("No lookup goes past its first place in the next {seconds} seconds. Tap the stage and try again, or play on.", "接下来 {seconds} 秒内没有需要沿元表进行的查找。可以点一下舞台再试，或继续播放。").text(language),
            Notice::NoBreakpointAhead => message!("No breakpoint is reached in the next {seconds} seconds.", "接下来 {seconds} 秒内不会遇到断点。").text(language),
            Notice::NothingBefore => {
                message!("This is the program’s first step.", "这是程序的第一步。").text(language)
            }
            Notice::NotFoundBefore => message!("There is no such step before this one.", "在这之前没有符合条件的步骤。").text(language),
            Notice::NoWrite => message!("This field had its value before your program began.", "在你的程序开始之前，这个字段就已经是这个值了。").text(language),
            Notice::PositionGone => message!("The step that this link points to no longer happens, so the program opens at its start.", "链接指向的那一步已不存在，所以程序从头打开。").text(language),
            Notice::StepEditedAway => message!("After your edit, the step that you were at no longer happens. This is the nearest.", "修改之后，你原来所在的那一步不再发生。这里是最接近的一步。").text(language),
            Notice::EditRaised => message!("The edited code raises an error here, on the way back to your moment. Your next edit will try again.", "修改后的代码在回到原来时刻的途中，在这里出错了。下次修改后会再试一次。").text(language),
            Notice::EditEnded => message!("The edited program ends before it gets back to your moment. Your next edit will try again.", "修改后的程序还没回到原来的时刻就结束了。下次修改后会再试一次。").text(language),
        }
    }
}
