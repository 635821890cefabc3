local enumerate = require("moonlens.enumerate")

enumerate(cc, "SCROLLVIEW_DIRECTION_", "NONE HORIZONTAL VERTICAL BOTH", -1)
enumerate(cc, "SCROLLVIEW_SCRIPT_", "SCROLL ZOOM")

enumerate(cc, "TABLEVIEW_FILL_", "TOPDOWN BOTTOMUP")
enumerate(
    cc,
    "TABLECELL_",
    "TOUCHED HIGH_LIGHT UNHIGH_LIGHT WILL_RECYCLE SIZE_FOR_INDEX SIZE_AT_INDEX",
    2
)
cc.NUMBER_OF_CELLS_IN_TABLEVIEW = 8

enumerate(cc, "EDITBOX_INPUT_MODE_", "ANY EMAILADDR NUMERIC PHONENUMBER URL DECIMAL SINGLELINE")
enumerate(cc, "EDITBOX_INPUT_FLAG_", "PASSWORD SENSITIVE")
enumerate(cc, "EDITBOX_INPUT_FLAG_INITIAL_CAPS_", "WORD SENTENCE ALL_CHARACTERS", 2)
enumerate(cc, "KEYBOARD_RETURNTYPE_", "DEFAULT DONE SEND SEARCH GO")

enumerate(cc, "CONTROL_STEPPER_PART_", "MINUS PLUS NONE")

-- These are flags, each twice the one before.
for prefix, names in pairs({
    CONTROL_STATE_ = "NORMAL HIGH_LIGHTED DISABLED SELECTED",
    CONTROL_EVENTTYPE_ = [[TOUCH_DOWN DRAG_INSIDE DRAG_OUTSIDE DRAG_ENTER DRAG_EXIT
        TOUCH_UP_INSIDE TOUCH_UP_OUTSIDE TOUCH_CANCEL VALUE_CHANGED]],
}) do
    for name, bit in pairs(enumerate({}, prefix, names)) do
        cc[name] = 2 ^ bit
    end
end
