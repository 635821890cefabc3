-- quick's widgets. Each is a native class, made with a dot: `cc.ui.UILabel.new({ text = "Hi" })`.
-- UIButton, the parent of the buttons, is not listed here; require it by name.

local ui = {
    TEXT_ALIGN_LEFT = cc.TEXT_ALIGNMENT_LEFT,
    TEXT_ALIGN_CENTER = cc.TEXT_ALIGNMENT_CENTER,
    TEXT_ALIGN_RIGHT = cc.TEXT_ALIGNMENT_RIGHT,
    TEXT_VALIGN_TOP = cc.VERTICAL_TEXT_ALIGNMENT_TOP,
    TEXT_VALIGN_CENTER = cc.VERTICAL_TEXT_ALIGNMENT_CENTER,
    TEXT_VALIGN_BOTTOM = cc.VERTICAL_TEXT_ALIGNMENT_BOTTOM,
}

-- Programs call this global to build widgets of their own.
makeUIControl_ = require("framework.cc.ui.control").adopt

ui.UILabel = require("framework.cc.ui.UILabel")
ui.UIImage = require("framework.cc.ui.UIImage")
ui.UIPushButton = require("framework.cc.ui.UIPushButton")
ui.UICheckBoxButton = require("framework.cc.ui.UICheckBoxButton")
ui.UICheckBoxButtonGroup = require("framework.cc.ui.UICheckBoxButtonGroup")
ui.UISlider = require("framework.cc.ui.UISlider")
ui.UILoadingBar = require("framework.cc.ui.UILoadingBar")
ui.UIInput = require("framework.cc.ui.UIInput")
ui.UIGroup = require("framework.cc.ui.UIGroup")
ui.UIBoxLayout = require("framework.cc.ui.UIBoxLayout")
ui.UIScrollView = require("framework.cc.ui.UIScrollView")
ui.UIListView = require("framework.cc.ui.UIListView")
ui.UIPageView = require("framework.cc.ui.UIPageView")

return ui
