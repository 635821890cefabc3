-- run: --dialect quick2
-- run: --dialect quick3
-- The values are those of quick's own classes.
local ByteArray = require("framework.cc.utils.ByteArray")
local ByteArrayVarint = require("framework.cc.utils.ByteArrayVarint")

local packet = ByteArray.new(ByteArray.ENDIAN_BIG)
packet:writeUShort(258):writeChar(-2):writeBool(true):writeStringUShort("中"):writeFloat(0.5)
print(packet:toString(16, ".")) -- prints: 01.02.FE.01.00.03.E4.B8.AD.3F.00.00.00. 13
packet:setPos(1)
print(packet:readUShort(), packet:readChar(), packet:readBool(), packet:readStringUShort())
-- prints: 258 -2 true 中
print(packet:getAvailable(), packet:readFloat(), packet:getPack(1, 2) == "\1\2")
-- prints: 4 0.5 true
print((select(2, pcall(packet.readByte, packet)):match("End of.*")))
-- prints: End of file was encountered. pos: 14, len: 13.

local copy = ByteArray.new():setPos(2):writeBytes(packet, 2, 1)
print(copy:toString(10, ",")) -- prints: 000,002,254, 3
print(ByteArray.new():writeInt(1):toString(16, ".")) -- prints: 01.00.00.00. 4

local small = ByteArrayVarint.new():writeUVInt(300):writeVInt(-65):writeUVInt(2 ^ 32 - 1)
print(small:writeStringUVInt("ok"):toString(16, "."))
-- prints: AC.02.81.01.FF.FF.FF.FF.0F.02.6F.6B. 12
small:setPos(1)
print(small:readUVInt(), small:readVInt(), small:readUVInt(), small:readStringUVInt())
-- prints: 300 -65 -1 ok
print((select(2, pcall(small.readUVInt, small)):match("Read.*"))) -- prints: Read variant at EOF!
