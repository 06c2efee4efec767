uniform vec2 texel_scale;
in vec2 in_corner;
in vec4 in_box;
in vec2 in_slot;  // where the world's origin would be in the ground texture
out vec2 p, screen, uv;

void main() {
    p = mix(in_box.xy, in_box.zw, in_corner);
    uv = in_slot + p * texel_scale;
    gl_Position = project(p);
    screen = gl_Position.xy * .5 + .5;
}
