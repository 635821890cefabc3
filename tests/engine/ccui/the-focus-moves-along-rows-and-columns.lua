-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --tap 32,168@3
-- with: tests/fixtures/widgets
local tools = require("tools")

tools.stage(function(scene, wait)
    local LEFT, RIGHT, DOWN = 0, 1, 3
    local column, buttons = ccui.VBox:create(cc.size(200, 200)), {}
    for _, names in ipairs({ { "a", "b", "c" }, { "d", "e" } }) do
        local row = ccui.HBox:create(cc.size(200, 64))
        for _, name in ipairs(names) do
            buttons[name] = ccui.Button:create("coin.png"):setName(name)
            row:addChild(buttons[name])
        end
        column:addChild(row)
    end
    scene:addChild(column)
    local function go(heading)
        local current = ccui.Widget:getCurrentFocusedWidget()
        return current:findNextFocusedWidget(heading, current):getName()
    end

    wait(4)
    -- prints: true false
    print(buttons.a:isFocused(), buttons.b:setFocusEnabled(false):isFocusEnabled())
    print(go(RIGHT), go(RIGHT), go(DOWN), go(LEFT), go(LEFT)) -- prints: c c e d d
    local row = buttons.d:getParent()
    print(row:setLoopFocus(true):isLoopFocus(), go(LEFT)) -- prints: true e
    -- prints: true false
    print(row:isPassFocusToChild(), row:setPassFocusToChild(false):isPassFocusToChild())
    print(buttons.a:requestFocus():isFocused(), buttons.e:isFocused()) -- prints: true false
    -- prints: false true
    print(buttons.a:onFocusChange(buttons.a, buttons.c):isFocused(), buttons.c:isFocused())
    print(buttons.c:setFocused(false):isFocused()) -- prints: false
end)
