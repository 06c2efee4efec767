uniform sampler2D atlas;
in vec2 in_corner;
in vec4 in_place;   // position, scale
in vec2 in_turn;    // angle, flash
in vec4 in_box, in_source, in_tint;
noperspective out vec2 uv;
flat out vec4 tint;
flat out float flash;

void main() {
    uv = mix(in_source.xy, in_source.zw, in_corner) / vec2(textureSize(atlas, 0));
    tint = in_tint;
    flash = in_turn.y;
    gl_Position = project(in_place.xy + rotate(mix(in_box.xy, in_box.zw, in_corner) * in_place.zw, in_turn.x));
}
