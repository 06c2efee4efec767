// This is put before the shaders of moving columns, which are drawn over the baked board.
flat in vec2 centre;
flat in vec3 state, first_three, last_three;
flat in float variant;

float neighbour_height(int i) { return i < 3 ? first_three[i] : last_three[i - 3]; }

float is_clear_of(vec2 d, float z, vec2 offset, float height) {
    return height > max(z, SEA + .01) ? edge(-inside(d - offset + vec2(0., height))) : 1.;
}

// 0 where a neighbour to the south stands in front of this column's point at height `z`, and otherwise 1.
// A software rasteriser is much slower with a loop here.
float in_view(vec2 d, float z) {
    // With flat tops, directions 0, 2 and 5 point south. Otherwise 2 and 4 do.
    float shown = is_clear_of(d, z, in_columns ? to_neighbour(5) : to_neighbour(4), in_columns ? last_three.z : last_three.y);
    shown = min(shown, is_clear_of(d, z, to_neighbour(0), in_columns ? first_three.x : SEA));
    return min(shown, is_clear_of(d, z, to_neighbour(2), first_three.z));
}
