require("moonlens.displayConstants")

display.PROGRESS_TIMER_RADIAL = 0
display.PROGRESS_TIMER_BAR = 1

display.DEFAULT_TTF_FONT = "Arial"
display.DEFAULT_TTF_FONT_SIZE = 24

-- The anchors that `align` takes. Each is a position in `display.ANCHOR_POINTS`.
display.CENTER = 1
display.LEFT_TOP, display.TOP_LEFT = 2, 2
display.CENTER_TOP, display.TOP_CENTER = 3, 3
display.RIGHT_TOP, display.TOP_RIGHT = 4, 4
display.LEFT_CENTER, display.CENTER_LEFT = 5, 5
display.RIGHT_CENTER, display.CENTER_RIGHT = 6, 6
display.LEFT_BOTTOM, display.BOTTOM_LEFT = 7, 7
display.RIGHT_BOTTOM, display.BOTTOM_RIGHT = 8, 8
display.CENTER_BOTTOM, display.BOTTOM_CENTER = 9, 9

display.ANCHOR_POINTS = {
    [display.CENTER] = cc.p(0.5, 0.5),
    [display.LEFT_TOP] = cc.p(0, 1),
    [display.CENTER_TOP] = cc.p(0.5, 1),
    [display.RIGHT_TOP] = cc.p(1, 1),
    [display.LEFT_CENTER] = cc.p(0, 0.5),
    [display.RIGHT_CENTER] = cc.p(1, 0.5),
    [display.LEFT_BOTTOM] = cc.p(0, 0),
    [display.RIGHT_BOTTOM] = cc.p(1, 0),
    [display.CENTER_BOTTOM] = cc.p(0.5, 0),
}
