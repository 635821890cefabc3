-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- heavy
-- Confirmed on cocos2d-x 3.17.2.
local csb, show = require("csb"), require("show")

local function box(name, layout, ...)
    return {
        "Panel",
        name = name,
        layout = layout,
        size = { 20, 10 },
        anchor = { 0.5, 0.5 },
        position = { 1, 2 },
        ...,
    }
end
local inner = box("inner", { hasWidth = true, width = 0.5, hasX = true, x = 1 })
local root = cc.CSLoader:createNode(csb.save("Pins.csb", {
    tree = {
        "Node",
        box("corner", { edgeX = "RightEdge", edgeY = "TopEdge", right = 5, top = 6 }),
        box("band", { edgeX = "BothEdge", stretchX = true, left = 10, right = 30 }, inner),
        box("middle", { edgeX = "BothEdge", x = 0.5, edgeY = "BottomEdge", bottom = 3 }),
        box("grown", { stretchY = true, height = 0.5, bottom = 4, hasX = true, x = 0.25 }),
        { "SingleNode", box("cut off", { hasX = true, x = 0.5 }), size = { 100, 100 } },
        size = { 100, 100 },
    },
}))
local function where(node)
    show(node:getName(), node:getContentSize(), node:getPosition())
end
local corner, band, middle, grown, plain = unpack(root:getChildren())

-- Nothing moves until it is asked to.
root:setContentSize(400, 200)
ccui.Helper:changeLayoutSystemActiveState(false)
ccui.Helper:doLayout(root)
where(corner) -- prints: corner (20,10) 1 2
ccui.Helper:changeLayoutSystemActiveState(true)
ccui.Helper:doLayout(root)
where(corner) -- prints: corner (20,10) 385 189
where(band) -- prints: band (360,10) 190 2
where(band:getChildren()[1]) -- prints: inner (180,10) 360 2
where(middle) -- prints: middle (20,10) 200 8
where(grown) -- prints: grown (20,100) 100 54
where(plain:getChildren()[1]) -- prints: cut off (20,10) 1 2

local node = cc.Node:create():addTo(root):setContentSize(40, 20)
local rule = ccui.LayoutComponent:bindLayoutComponent(node)
show(rule, rule:getName(), rule == ccui.LayoutComponent:bindLayoutComponent(node))
-- prints: ccui.LayoutComponent __ui_layout true
rule:setPosition(cc.p(100, 50))
show(
    rule:getPositionPercentX(),
    rule:getPositionPercentY(),
    rule:getRightMargin(),
    rule:getTopMargin()
)
-- prints: 0.25 0.25 260 130
rule:setAnchorPosition(cc.p(1, 1))
show(rule:getPosition(), rule:getAnchorPosition(), rule:getLeftMargin(), rule:getBottomMargin())
-- prints: (140,70) (1,1) 100 50
rule:setSize(cc.size(100, 100))
show(rule:getPercentContentSize(), rule:getSizeWidth(), rule:getUsingPercentContentSize())
-- prints: (0.25,0.5) 100 false
rule:setUsingPercentContentSize(true)
rule:setPercentContentSize(cc.p(0.1, 0.2))
show(rule:getSize()) -- prints: (40,40)

rule:setPositionPercentXEnabled(true)
rule:setHorizontalEdge(ccui.LayoutComponent.HorizontalEdge.Right)
rule:setStretchHeightEnabled(true)
show(rule:isPositionPercentXEnabled(), rule:isPercentHeightEnabled(), rule:getHorizontalEdge())
-- prints: false false 2
rule:setRightMargin(0)
rule:setPercentOnlyEnabled(true)
rule:refreshLayout()
show(rule:getPosition()) -- prints: (140,70)
rule:setPercentOnlyEnabled(false)
rule:refreshLayout()
show(rule:getPosition()) -- prints: (400,70)
