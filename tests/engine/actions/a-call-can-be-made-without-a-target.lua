-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
cc.CallFunc
    :create(function(node, data)
        print(node, data[1]) -- prints: nil data
    end, { "data" })
    :execute()
