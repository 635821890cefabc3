local function report(widget)
    local width, height = widget:getLayoutSize()
    print(widget:getPositionX(), widget:getPositionY(), width, height)
end
local function stretchy()
    return cc.ui.UIImage.new("panel.png", { scale9 = true })
end

local fixed =
    cc.ui.UIImage.new("coin.png"):setLayoutSizePolicy(display.FIXED_SIZE, display.FIXED_SIZE)
local narrow, wide = stretchy(), stretchy():setLayoutMargin(1, 2, 3, 4)
local row = cc.ui.UIBoxLayout.new():addWidget(fixed:setLayoutMargin(0, 6, 0, 10)):addWidget(narrow)
row:addStretch():addWidget(wide, 2):setLayoutSize(500, 100):setLayoutPadding(5, 10, 15, 10):apply()

report(fixed) -- prints: 20 15 64 64
report(narrow) -- prints: 90 15 100 80
report(wide) -- prints: 294 18 194 76

local upper, left, right = stretchy(), stretchy(), stretchy()
local lower = cc.ui.UIBoxLayout.new(display.RIGHT_TO_LEFT):addWidget(right):addWidget(left, 3)
lower:setAnchorPoint(cc.p(0, 0))
local column = cc.ui.UIBoxLayout.new(display.TOP_TO_BOTTOM):addWidget(upper):addLayout(lower, 2)
cc.ui.UIGroup.new():setLayout(column):setLayoutSize(400, 300)

report(upper) -- prints: 0 200 400 100
report(right) -- prints: 300 0 100 200
report(left) -- prints: 0 0 300 200
