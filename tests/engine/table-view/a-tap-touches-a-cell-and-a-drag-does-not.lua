-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 70 --tap 150,130@3 --tap 50,50@6 --drag 150,120,150,190@9
local scene, view = cc.Scene:create(), cc.TableView:create(cc.size(200, 200))
view:setVerticalFillOrder(cc.TABLEVIEW_FILL_TOPDOWN)
view:setPosition(100, 100)
view:setDelegate()
scene:addChild(view)
view:registerScriptHandler(function()
    return 1000
end, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
view:registerScriptHandler(function()
    return 200, 50
end, cc.TABLECELL_SIZE_FOR_INDEX)
view:registerScriptHandler(function(from)
    return from:dequeueCell() or cc.TableViewCell:create()
end, cc.TABLECELL_SIZE_AT_INDEX)
for _, name in ipairs({ "TOUCHED", "HIGH_LIGHT", "UNHIGH_LIGHT", "WILL_RECYCLE" }) do
    view:registerScriptHandler(function(_, cell)
        print(name, cell:getIdx())
    end, cc["TABLECELL_" .. name])
end
view:reloadData()
return scene
-- prints: HIGH_LIGHT 3
-- prints: UNHIGH_LIGHT 3
-- prints: TOUCHED 3
-- prints: HIGH_LIGHT 3
-- prints: UNHIGH_LIGHT 3
-- prints: WILL_RECYCLE 0
-- prints: WILL_RECYCLE 1
-- prints: WILL_RECYCLE 2
