//! What Studio 2's files hold.
//!
//! A FlatBuffers table names none of its fields: each has a numbered slot, and one that holds its
//! default is left out. So the order and the defaults here are the format's, and the names are
//! ours. Later versions of Studio add fields at the end, which older files read as defaults.

use Type::{Byte, Chosen, Flag, Float, Int, List, Optional, Struct, Text, Unused};

/// A table's fields, in the order of their slots.
pub struct Table(pub &'static [(&'static str, Type)]);

/// What a field holds, with its default.
#[derive(Clone, Copy)]
pub enum Type {
    /// Nothing that the engine reads.
    Unused,
    Flag(bool),
    Byte(u8),
    Int(i32),
    Float(f32),
    Text,
    /// Numbers of one type, stored in place.
    Struct(&'static [&'static str], &'static Type),
    Table(&'static Table),
    List(&'static Type),
    /// Has no default, and may be absent.
    Optional(&'static Type),
    /// A table that is stored in this slot of another, which holds nothing else.
    Wrapped(usize, &'static Table),
    /// A list of such tables.
    WrappedList(usize, &'static Table),
    /// Depends on the text in the first field.
    Chosen(fn(&str) -> Type),
}

impl Type {
    /// How many bytes it takes in a table, a struct or a list.
    pub fn size(self) -> usize {
        match self {
            Flag(_) | Byte(_) => 1,
            Struct(names, member) => names.len() * member.size(),
            Optional(kind) => kind.size(),
            _ => 4,
        }
    }
}

/// Declares tables, each as `NAME { field: TYPE, … }`.
macro_rules! tables {
    ($($(#[$doc:meta])* $visibility:vis $table:ident { $($field:ident: $kind:expr),* $(,)? })*) => {$(
        $(#[$doc])*
        $visibility static $table: Table = Table(&[$((stringify!($field), $kind)),*]);
    )*};
}

const NO: Type = Flag(false);
const YES: Type = Flag(true);
const INT: Type = Int(0);
const FLOAT: Type = Float(0.0);
const POINT: Type = Struct(&["x", "y"], &FLOAT);
const SIZE: Type = Struct(&["width", "height"], &FLOAT);
const RECT: Type = Struct(&["x", "y", "width", "height"], &FLOAT);
const COLOR: Type = Struct(&["a", "r", "g", "b"], &Byte(255));
const BLEND: Type = Optional(&Struct(&["src", "dst"], &INT));
const RESOURCE: Type = Type::Table(&RESOURCE_TABLE);
const BASICS: Type = Type::Table(&NODE);
const EASING: Type = Optional(&Type::Table(&EASING_TABLE));

tables! {
    /// A file of Studio 2.1 or later.
    pub FILE {
        version: Text,
        sheets: List(&Text),
        sheetImages: Unused,
        tree: Type::Table(&TREE),
        action: Type::Table(&ACTION),
        animations: List(&Type::Table(&ANIMATION)),
    }
    /// A file of Studio 2.0, which does not give its version.
    pub FIRST_FILE {
        sheets: List(&Text),
        sheetImages: Unused,
        tree: Type::Table(&TREE),
        action: Type::Table(&ACTION),
    }
    TREE {
        class: Text,
        children: List(&Type::Table(&TREE)),
        options: Chosen(options_of),
        customClass: Text,
    }
    /// `source` is 1 for a frame of a sheet, and 0 for a file.
    RESOURCE_TABLE { path: Text, sheet: Text, source: INT }
}

fn options_of(class: &str) -> Type {
    let options = match class {
        "Node" => &NODE,
        "SingleNode" => &SINGLE_NODE,
        "Sprite" | "Particle" => &PICTURE,
        "GameMap" => &MAP,
        "ProjectNode" => &NESTED_FILE,
        "SimpleAudio" => &AUDIO,
        "ArmatureNode" => &ARMATURE,
        "BoneNode" | "SkeletonNode" => &BONE,
        "Button" | "TextButton" => &BUTTON,
        "CheckBox" => &CHECK_BOX,
        "ImageView" => &IMAGE_VIEW,
        "Text" | "TextArea" | "Label" => &TEXT,
        "TextAtlas" | "LabelAtlas" => &TEXT_ATLAS,
        "TextBMFont" | "LabelBMFont" => &BITMAP_TEXT,
        "TextField" => &TEXT_FIELD,
        "LoadingBar" => &LOADING_BAR,
        "Slider" => &SLIDER,
        "Panel" | "Layout" | "PageView" => &PANEL,
        "ScrollView" => &SCROLL_VIEW,
        "ListView" => &LIST_VIEW,
        "TabControl" => &TAB_CONTROL,
        _ => return Unused,
    };
    Type::Wrapped(0, options)
}

// Nodes.
tables! {
    /// What every node has.
    NODE {
        name: Text, actionTag: INT, rotation: POINT, z: INT, visible: YES, opacity: Byte(255),
        tag: INT, position: POINT, scale: Struct(&["x", "y"], &Float(1.0)), anchor: POINT,
        color: COLOR, size: SIZE, flipX: NO, flipY: NO, ignoresSize: NO, touchable: NO,
        frameEvent: Unused, customProperty: Text, callbackType: Text, callbackName: Text,
        layout: Optional(&Type::Table(&LAYOUT)),
    }
    /// How a node follows the size of its parent.
    LAYOUT {
        hasShareX: NO, hasShareY: NO, shareX: FLOAT, shareY: FLOAT,
        hasShareWidth: NO, hasShareHeight: NO, shareWidth: FLOAT, shareHeight: FLOAT,
        stretchesWidth: NO, stretchesHeight: NO, horizontalEdge: Text, verticalEdge: Text,
        left: FLOAT, right: FLOAT, top: FLOAT, bottom: FLOAT,
    }
    SINGLE_NODE { node: BASICS }
    PICTURE { node: BASICS, file: RESOURCE, blend: BLEND }
    MAP { node: BASICS, file: RESOURCE }
    NESTED_FILE { node: BASICS, file: Text, speed: Optional(&FLOAT) }
    AUDIO { node: BASICS, name: Text, enabled: Unused, loops: NO, volume: Unused, file: RESOURCE }
    ARMATURE {
        node: BASICS, file: Type::Table(&ARMATURE_FILE), loops: YES, plays: YES, animation: Text,
    }
    ARMATURE_FILE { source: Unused, path: Text }
    BONE { node: BASICS, length: FLOAT, blend: BLEND }
}

// Widgets.
tables! {
    BUTTON {
        node: BASICS, normal: RESOURCE, pressed: RESOURCE, disabled: RESOURCE,
        fontFile: RESOURCE, text: Text, fontName: Text, fontSize: INT, textColor: COLOR,
        insets: RECT, slicedSize: SIZE, sliced: NO, enabled: YES,
        outlined: NO, outlineColor: Optional(&COLOR), outlineSize: Int(1),
        shadowed: NO, shadowColor: Optional(&COLOR), shadowX: Float(2.0), shadowY: Float(-2.0),
        shadowBlur: INT,
    }
    CHECK_BOX {
        node: BASICS, normal: RESOURCE, pressed: RESOURCE, mark: RESOURCE,
        disabled: RESOURCE, disabledMark: RESOURCE, selected: YES, enabled: YES,
    }
    IMAGE_VIEW { node: BASICS, file: RESOURCE, insets: RECT, slicedSize: SIZE, sliced: NO }
    TEXT {
        node: BASICS, fontFile: RESOURCE, fontName: Text, fontSize: INT, text: Text,
        areaWidth: INT, areaHeight: INT, alignX: INT, alignY: INT,
        zoomsOnTouch: NO, hasOwnSize: NO,
        outlined: NO, outlineColor: Optional(&COLOR), outlineSize: Int(1),
        shadowed: NO, shadowColor: Optional(&COLOR), shadowX: Float(2.0), shadowY: Float(-2.0),
        shadowBlur: INT,
    }
    TEXT_ATLAS {
        node: BASICS, file: RESOURCE, text: Text, firstCharacter: Text,
        itemWidth: INT, itemHeight: INT,
    }
    BITMAP_TEXT { node: BASICS, file: RESOURCE, text: Text }
    TEXT_FIELD {
        node: BASICS, fontFile: RESOURCE, fontName: Text, fontSize: INT, text: Text,
        placeholder: Text, masked: NO, mask: Text, limited: NO, maxLength: INT,
    }
    LOADING_BAR { node: BASICS, file: RESOURCE, percent: Int(80), direction: INT }
    SLIDER {
        node: BASICS, bar: RESOURCE, normal: RESOURCE, pressed: RESOURCE, disabled: RESOURCE,
        progress: RESOURCE, percent: Int(50), enabled: YES,
    }
    PANEL {
        node: BASICS, file: RESOURCE, clips: NO,
        color: COLOR, startColor: COLOR, endColor: COLOR, colorType: INT, opacity: Byte(255),
        gradient: POINT, insets: RECT, slicedSize: SIZE, sliced: NO,
    }
    SCROLL_VIEW {
        node: BASICS, file: RESOURCE, clips: NO,
        color: COLOR, startColor: COLOR, endColor: COLOR, colorType: INT, opacity: Byte(255),
        gradient: POINT, insets: RECT, slicedSize: SIZE, sliced: NO,
        innerSize: SIZE, direction: INT, bounces: NO,
        hasBar: YES, hidesBar: YES, barTime: Float(0.2),
    }
    LIST_VIEW {
        node: BASICS, file: RESOURCE, clips: NO,
        color: COLOR, startColor: COLOR, endColor: COLOR, colorType: INT, opacity: Byte(255),
        gradient: POINT, insets: RECT, slicedSize: SIZE, sliced: NO,
        innerSize: SIZE, oldDirection: Unused, bounces: NO,
        gap: INT, direction: Text, alignX: Text, alignY: Text,
    }
    TAB_CONTROL {
        node: BASICS, dock: INT, headerWidth: INT, headerHeight: INT, zoom: FLOAT, selected: INT,
        ignoresPictureSize: NO, tabs: List(&Type::Table(&TAB)),
    }
    TAB { header: Type::Table(&TAB_HEADER), page: Type::Table(&TREE) }
    TAB_HEADER {
        node: BASICS, fontFile: RESOURCE, fontSize: INT, text: Text, textColor: COLOR,
        normal: RESOURCE, pressed: RESOURCE, disabled: RESOURCE,
        mark: RESOURCE, disabledMark: RESOURCE,
    }
}

// Timelines.
tables! {
    ACTION { duration: INT, speed: FLOAT, timelines: List(&Type::Table(&TIMELINE)) }
    ANIMATION { name: Text, startIndex: INT, endIndex: INT }
    TIMELINE { property: Text, actionTag: INT, frames: Chosen(frames_of) }
    EASING_TABLE { curve: Int(-1), points: List(&POINT) }

    POINT_FRAME { index: INT, tweens: YES, value: POINT, easing: EASING }
    COLOR_FRAME { index: INT, tweens: YES, value: COLOR, easing: EASING }
    RESOURCE_FRAME { index: INT, tweens: YES, value: RESOURCE, easing: EASING }
    TEXT_FRAME { index: INT, tweens: YES, value: Text, easing: EASING }
    INT_FRAME { index: INT, tweens: YES, value: INT, easing: EASING }
    FLAG_FRAME { index: INT, tweens: YES, value: YES, easing: EASING }
    FIRST_FLAG_FRAME { index: INT, tweens: YES, value: NO }
    BLEND_FRAME { index: INT, tweens: YES, value: BLEND, easing: EASING }
    INNER_FRAME {
        index: INT, tweens: YES, mode: INT, animation: Text, singleFrame: INT, easing: EASING,
    }
}

fn frames_of(property: &str) -> Type {
    let (slot, frame) = match property {
        "Position" => (0, &POINT_FRAME),
        "Scale" | "RotationSkew" | "AnchorPoint" => (1, &POINT_FRAME),
        "CColor" => (2, &COLOR_FRAME),
        "FileData" => (3, &RESOURCE_FRAME),
        "FrameEvent" => (4, &TEXT_FRAME),
        "Alpha" | "ZOrder" => (5, &INT_FRAME),
        "VisibleForFrame" => (6, &FLAG_FRAME),
        "ActionValue" => (7, &INNER_FRAME),
        "BlendFunc" => (8, &BLEND_FRAME),

        // Studio 2.0 has other names and other slots.
        "VisibleFrame" => (0, &FIRST_FLAG_FRAME),
        "ZOrderFrame" => (1, &INT_FRAME),
        "RotationSkewFrame" => (2, &POINT_FRAME),
        "EventFrame" => (3, &TEXT_FRAME),
        "AnchorPointFrame" => (4, &POINT_FRAME),
        "PositionFrame" => (5, &POINT_FRAME),
        "ScaleFrame" => (6, &POINT_FRAME),
        "ColorFrame" => (7, &COLOR_FRAME),
        "TextureFrame" => (8, &RESOURCE_FRAME),
        _ => return Unused,
    };
    Type::WrappedList(slot, frame)
}
