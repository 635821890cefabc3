-- run: --dialect cocos3 --frames 10
-- Confirmed on cocos2d-x 3.17.2.
local director = cc.Director:getInstance()
local toast = cc.Node:create()
toast:registerScriptHandler(print)
director:setNotificationNode(toast) -- prints: enter
-- prints: enterTransitionFinish
director:runWithScene(cc.Scene:create())
performWithDelay(toast, function()
    print(director:getNotificationNode() == toast, toast:getParent()) -- prints: true nil
    director:setNotificationNode(nil) -- prints: exitTransitionStart
    -- prints: exit
    -- prints: cleanup
end, 0.05)
