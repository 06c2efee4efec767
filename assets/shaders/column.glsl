// This is put before the shaders of moving columns, which are drawn over the baked board.
flat in vec2 centre;
flat in vec3 state, first_three, last_three;

const vec3 GOLD = HEX(0xffcf5a);

float neighbour_height(int i) { return i < 3 ? first_three[i] : last_three[i - 3]; }

// 0 where a neighbour to the south stands in front of this column's point at height `z`, and otherwise 1.
float in_view(vec2 d, float z) {
    float shown = 1.;
    for (int i = 2; i < 6; i++) {
        int way = in_columns && i == 3 ? 0 : i;  // with flat tops, direction 0 points south and 3 does not
        vec2 offset = to_neighbour(way);
        float height = neighbour_height(way);
        if (offset.y > 0. && height > max(z, SEA + .01)) shown = min(shown, edge(-inside(d - offset + vec2(0., height))));
    }
    return shown;
}
