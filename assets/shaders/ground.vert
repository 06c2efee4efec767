uniform vec2 texel_scale;
uniform vec4 lit_view;  // what the light map covers
in vec2 in_corner;
in vec4 in_box;
in vec2 in_slot;  // where the world's origin would be in the ground texture
noperspective out vec2 p, on_light_map, uv;

void main() {
    p = mix(in_box.xy, in_box.zw, in_corner);
    uv = in_slot + p * texel_scale;
    gl_Position = project(p);
    on_light_map = light_map_uv(p, lit_view);
}
