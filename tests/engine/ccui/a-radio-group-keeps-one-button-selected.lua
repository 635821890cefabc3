-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --tap 300,100@3 --tap 300,100@5
-- with: tests/fixtures/widgets
local tools = require("tools")

tools.stage(function(scene, wait)
    local group, heard = ccui.RadioButtonGroup:create(), {}
    scene:addChild(group)
    for number = 1, 3 do
        local button =
            ccui.RadioButton:create("panel.png", "star.png"):setPosition(100 * number, 100)
        button:addEventListener(function(_, event)
            table.insert(
                heard,
                number .. (event == ccui.RadioButtonEventType.selected and "+" or "-")
            )
        end)
        scene:addChild(button)
        group:addRadioButton(button)
    end
    group:addEventListener(function(button, index)
        table.insert(heard, "group:" .. index .. (button and "" or ":nil"))
    end)
    local function state()
        local events = table.concat(heard, " ")
        heard = {}
        return group:getSelectedButtonIndex(), events
    end

    -- prints: 0 3 false
    print(state(), group:getNumberOfRadioButtons(), group:isAllowedNoSelection())
    wait(6)
    print(state()) -- prints: 2 3+ 1- group:2
    group:setSelectedButton(1)
    print(state()) -- prints: 1 3- group:1
    group:setSelectedButtonWithoutEvent(group:getRadioButtonByIndex(2))
    print(state()) -- prints: 2 2-
    group:removeRadioButton(group:getRadioButtonByIndex(2))
    print(state()) -- prints: 0 3-
    group:setAllowedNoSelection(true):removeAllRadioButtons()
    print(state()) -- prints: -1 1-
end)
