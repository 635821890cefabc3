-- A socket never opens. A moment after it is made, it reports an error and then that it has closed.

local enumerate = require("moonlens.enumerate")
local later = require("moonlens.later")

local CONNECTING, CLOSED = 0, 3
local ON_CLOSE, ON_ERROR = 2, 3

---@param socket table
---@param kind integer
local function tell(socket, kind)
    local handler = socket.handlers_[kind]
    if handler then
        handler("")
    end
end

---Gives the class its methods and constants. quick 2 has it as a global, and under other names.
---@param WebSocket table
return function(WebSocket)
    local allocate = WebSocket.new
    WebSocket.new = nil

    ---@param url string
    ---@return table
    function WebSocket.create(_, url)
        local socket = allocate(WebSocket)
        socket.url, socket.protocol, socket.state_, socket.handlers_ = url, "", CONNECTING, {}
        later(function()
            if socket.state_ == CONNECTING then
                tell(socket, ON_ERROR)
                socket:close()
            end
        end)
        return socket
    end
    WebSocket.createByAProtocol = WebSocket.create
    WebSocket.createByProtocolArray = WebSocket.create

    ---@return integer
    function WebSocket:getReadyState()
        return self.state_
    end

    function WebSocket:close()
        if self.state_ ~= CLOSED then
            self.state_ = CLOSED
            tell(self, ON_CLOSE)
        end
    end

    ---@param handler fun(message: string)
    ---@param kind integer
    function WebSocket:registerScriptHandler(handler, kind)
        self.handlers_[kind] = handler
    end

    ---@param kind integer
    function WebSocket:unregisterScriptHandler(kind)
        self.handlers_[kind] = nil
    end

    -- A socket that is not open drops what it is given.
    local function drop() end
    if WebSocket == cc.WebSocket then
        WebSocket.sendString = drop
        enumerate(cc, "WEBSOCKET_", "OPEN MESSAGE CLOSE ERROR")
        enumerate(cc, "WEBSOCKET_STATE_", "CONNECTING OPEN CLOSING CLOSED")
    else
        WebSocket.sendTextMsg, WebSocket.sendBinaryMsg = drop, drop
        WebSocket.sendBinaryStringMsg = drop
        enumerate(_G, "kWebSocketScriptHandler", "Open Message Close Error")
        enumerate(_G, "kState", "Connecting Open Closing Closed")
    end
end
