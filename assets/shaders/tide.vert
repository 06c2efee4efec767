uniform vec4 lit_view;  // what the light map covers
in vec2 in_corner;
in vec4 in_box;
in vec4 in_banks;  // where the bank is to the west, north, east and south
in vec2 in_tile;
in vec2 in_state;  // how flooded, and how near the flood is
noperspective out vec2 p, on_light_map, from_middle;
flat out vec4 banks;
flat out vec2 state;

void main() {
    p = mix(in_box.xy, in_box.zw, in_corner);
    from_middle = p - in_tile - .5;
    banks = in_banks;
    state = in_state;
    gl_Position = project(p);
    on_light_map = light_map_uv(p, lit_view);
}
