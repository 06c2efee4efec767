uniform vec4 lit_view;  // what the light map covers
in vec2 in_corner;
in vec2 in_tile;
in float in_around;  // the kinds of the nine tiles round this one, two bits each: dry, tidal, pool or wall
in vec2 in_state;    // how flooded, and how near the flood is
noperspective out vec2 p, on_light_map, in_square;
flat out mat3 tidal, wet, open;  // 1 for each of the nine tiles that is so
flat out vec2 state;

void main() {
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            int kind = (int(in_around) >> (6 * row + 2 * column)) & 3;
            tidal[row][column] = float(kind == 1);
            wet[row][column] = float(kind == 1 || kind == 2);
            open[row][column] = float(kind != 3);
        }
    }
    in_square = in_corner;
#if !PERSPECTIVE
    // Stop short of the floor that the top of a wall to the south overlaps.
    in_square.y *= mix(.67, 1., open[2][1]);
#endif
    p = in_tile + in_square;
    state = in_state;
    gl_Position = project(p);
    on_light_map = light_map_uv(p, lit_view);
}
