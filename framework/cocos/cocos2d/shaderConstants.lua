-- The names and numbers that a script uses when it sets up a shader.

local enumerate = require("moonlens.enumerate")

enumerate(cc, "VERTEX_ATTRIB_", "POSITION COLOR TEX_COORD MAX")
cc.VERTEX_ATTRIB_TEX_COORDS = cc.VERTEX_ATTRIB_TEX_COORD
enumerate(cc, "VERTEX_ATTRIB_FLAG_", "NONE POSITION COLOR")
cc.VERTEX_ATTRIB_FLAG_TEX_COORDS, cc.VERTEX_ATTRIB_FLAG_POS_COLOR_TEX = 4, 7
enumerate(cc, "UNIFORM_", "P_MATRIX MV_MATRIX MVP_MATRIX TIME SIN_TIME COS_TIME RANDOM01")
enumerate(cc, "UNIFORM_", "SAMPLER MAX", 7)

for constant, name in pairs({
    P_MATRIX = "PMatrix",
    MV_MATRIX = "MVMatrix",
    MVP_MATRIX = "MVPMatrix",
    TIME = "Time",
    SIN_TIME = "SinTime",
    COS_TIME = "CosTime",
    RANDOM01 = "Random01",
    SAMPLER = "Texture0",
    ALPHA_TEST_VALUE = "AlphaValue",
}) do
    cc["UNIFORM_" .. constant .. "_S"] = "CC_" .. name
end

cc.ATTRIBUTE_NAME_COLOR = "a_color"
cc.ATTRIBUTE_NAME_POSITION = "a_position"
cc.ATTRIBUTE_NAME_TEX_COORD = "a_texCoord"

cc.SHADER_POSITION_COLOR = "ShaderPositionColor"
cc.SHADER_POSITION_LENGTH_TEXURE_COLOR = "ShaderPositionLengthTextureColor"
cc.SHADER_POSITION_TEXTURE = "ShaderPositionTexture"
cc.SHADER_POSITION_TEXTURE_A8_COLOR = "ShaderPositionTextureA8Color"
cc.SHADER_POSITION_TEXTURE_COLOR = "ShaderPositionTextureColor"
cc.SHADER_POSITION_TEXTURE_COLOR_ALPHA_TEST = "ShaderPositionTextureColorAlphaTest"
cc.SHADER_POSITION_TEXTURE_U_COLOR = "ShaderPositionTexture_uColor"
cc.SHADER_POSITION_U_COLOR = "ShaderPosition_uColor"
