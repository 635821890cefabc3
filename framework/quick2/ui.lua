-- `ui` makes labels, menus and edit boxes, each from one table of options.

---@class ui
local ui = {
    DEFAULT_TTF_FONT = "Arial",
    DEFAULT_TTF_FONT_SIZE = 24,

    TEXT_ALIGN_LEFT = kCCTextAlignmentLeft,
    TEXT_ALIGN_CENTER = kCCTextAlignmentCenter,
    TEXT_ALIGN_RIGHT = kCCTextAlignmentRight,
    TEXT_VALIGN_TOP = kCCVerticalTextAlignmentTop,
    TEXT_VALIGN_CENTER = kCCVerticalTextAlignmentCenter,
    TEXT_VALIGN_BOTTOM = kCCVerticalTextAlignmentBottom,
}

table.merge(ui, require("framework.ui.labels"))
table.merge(ui, require("framework.ui.menus"))

---A box to type in. Its listener hears "began", "changed", "ended" and "return".
---@param options InputOptions
---@return cc.Node
function ui.newEditBox(options)
    return require("framework.cc.ui.UIInput").newEditBox_(options)
end

return require("moonlens.unsupported")(ui, "ui", { "createOutline" })
