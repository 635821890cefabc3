require("moonlens.displayConstants")

display.DEFAULT_TTF_FONT = "Arial"
display.DEFAULT_TTF_FONT_SIZE = 32

-- Anchor points, for `align`. The lower-case names, such as `display.center`, are positions.
display.LEFT_TOP = cc.p(0, 1)
display.CENTER_TOP = cc.p(0.5, 1)
display.RIGHT_TOP = cc.p(1, 1)
display.LEFT_CENTER = cc.p(0, 0.5)
display.CENTER = cc.p(0.5, 0.5)
display.RIGHT_CENTER = cc.p(1, 0.5)
display.LEFT_BOTTOM = cc.p(0, 0)
display.CENTER_BOTTOM = cc.p(0.5, 0)
display.RIGHT_BOTTOM = cc.p(1, 0)
