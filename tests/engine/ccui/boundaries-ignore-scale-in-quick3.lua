local panel = ccui.Layout:create():setContentSize(100, 40):setPosition(200, 100)
panel:setAnchorPoint(0.5, 0.5):setScale(2)
print(panel:getLeftBoundary(), panel:getRightBoundary()) -- prints: 150 250
print(panel:getBottomBoundary(), panel:getTopBoundary()) -- prints: 80 120
