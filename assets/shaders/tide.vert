uniform vec4 lit_view;  // what the light map covers
in vec2 in_corner;
in vec2 in_tile;
in float in_around;  // the kinds of the nine tiles round this one, two bits each: dry, tidal, pool or wall
in vec2 in_state;    // how flooded, and how near the flood is
noperspective out vec2 p, on_light_map, in_square;
flat out vec3 above, middle, below;  // the same kinds, by row; matrices here crash Mesa's software rasteriser
flat out vec2 state;

vec3 kinds(int row) { return vec3((ivec3(int(in_around) >> (6 * row)) >> ivec3(0, 2, 4)) & 3); }

void main() {
    above = kinds(0);
    middle = kinds(1);
    below = kinds(2);
    in_square = in_corner;
#if !PERSPECTIVE
    // Stop short of the floor that the top of a wall to the south overlaps.
    in_square.y *= below.y > 2.5 ? .67 : 1.;
#endif
    p = in_tile + in_square;
    state = in_state;
    gl_Position = project(p);
    on_light_map = light_map_uv(p, lit_view);
}
