// The colours of basalt and of the sea round it. Baked columns and moving ones share these, so that they match.
uniform vec3 stone_dark, stone_light, top_dark, top_light, face_dark, face_light, grout, lip;
uniform vec3 moss_dark, moss_light, shallows, depths;
uniform float moss_cover, cracks;

const vec3 INK = HEX(0x120e1f), GOLD = HEX(0xffcf5a);

// Raised columns are too costly to paint each frame, so they are read from a sheet. It has a row of tops and
// a row of sides, in square cells of this many tiles. `d` is an offset from the middle of a cell.
const float SHEET_CELL = 2.5, VARIANTS = 8.;
vec2 on_sheet(float variant, float row, vec2 d) { return (vec2(variant, row) + .5 + d / SHEET_CELL) / vec2(VARIANTS, 2.); }

// A gold line sets a column that will come down again apart from a wall, and a seal marks a gate.
float cover_line(vec2 d) { return edge(.022 - abs(inside(d) - .2)); }
float seal(vec2 d) { return edge(.04 - min(abs(length(d) - .42), abs(length(d) - .12))); }

// Two random numbers for the column at a centre.
vec2 random_for(vec2 centre) {
    float first = texelFetch(noise, ivec2(floor(centre * 2. + .3)) & 255, 0).a;
    return vec2(first, fract(first * 37.3));
}
vec3 in_shadow(vec3 c, float shadow) { return c * mix(vec3(1.), vec3(.5, .58, .78), shadow); }

// The top of a column. `pale` is 0 for floor and 1 for cover, and `damp` is how near the water or a wall is.
vec3 column_top(vec2 d, vec2 centre, float pale, float damp) {
    vec2 q = centre + d, h = random_for(centre), own = q + centre * 3.7;
    vec4 wear = noise_at(own * .06), grain = noise_at(q * .21), broad = noise_at(q * .027);
    // The edge is chipped, and its corners are worn round.
    float rim = min(inside(d), (1.105 - length(d)) * 1.1) - smoothstep(.58, .85, wear.g) * .09;
    float tone = clamp(h.x * .8 + broad.g * .6 - .2, 0., 1.);
    vec3 c = mix(mix(stone_dark, stone_light, tone), mix(top_dark, top_light, tone), pale);
    c *= mix(vec3(1.04, 1., .95), vec3(.96, 1., 1.05), h.y);
    // Basalt breaks into shallow cups and domes, which catch the sun on opposite sides.
    vec2 from_middle = d - (h - .5) * .25;
    float ring = length(from_middle) + (wear.r - .5) * .45, sunward = dot(direction(from_middle), vec2(-.6, -.8));
    float bulge = h.y < .5 ? -1. : 1., size = .45 + .22 * fract(h.x * 13.1);
    c *= 1. + bulge * (.045 * edge(size - ring) + .13 * sunward * edge(size - ring) * smoothstep(-.16, -.04, ring - size));
    c *= 1. + .05 * smoothstep(.53, .56, wear.r + grain.g * .14 - .07) - .06 * smoothstep(.6, .64, 1. - wear.g);
    c *= .975 + .05 * grain.a - .13 * smoothstep(.76, .8, grain.g);
    c *= 1. + falloff(.12, .15, rim) * (dot(nearest_edge(d), vec2(-.52, -.87)) * .24 + .04);
    float crack = abs(dot(d, direction(h - .499)) + (wear.b - .4) * .4 + (h.y - .5) * .6);
    c = mix(c, grout, step(1. - cracks, fract(h.x * 91.7)) * .65 * falloff(.008, .032, crack + smoothstep(.42, .62, wear.r) * .035));
    // Lichen grows in spots, and moss creeps in from the joints.
    c = mix(c, mix(moss_light, HEX(0xd9b24a), .65), .5 * edge((grain.r - .68 + (broad.g - .62) * .8) * .6) * step(.3, grain.b + .1));
    float m = min(broad.r, .66) * .95 + damp * .1 + falloff(0., .5, rim) * .15 + wear.g * .2 + grain.g * .13 + moss_cover - .87 + pale * .03;
    c = mix(c, c * (.45 + moss_light), smoothstep(-.12, 0., m) * .7);
    c *= 1. - .3 * smoothstep(-.02, -.005, m);
    c = mix(c, mix(moss_dark, moss_light, smoothstep(.03, .055, m + (grain.r - .5) * .12)), smoothstep(-.006, .006, m));
    return mix(mix(mix(grout, c, .12), INK, pale * .7), c, edge(rim - .035));
}

// The side of a column, at height `z`. Its top is at `top`, and it stands out of a surface at `foot`.
vec3 column_side(float x, float z, float top, float foot, vec2 centre) {
    vec2 h = random_for(centre);
    float down = top - z, facing = in_columns ? -sign(x) * step(SIDE / 2., abs(x)) : -sign(x);
    vec4 streaks = noise_at(vec2((centre.x + x) * .2, down * .018 + h.x)), blotches = noise_at(vec2(centre.x + x, down + centre.y) * .1);
    vec3 c = mix(face_dark, face_light, .52 + .36 * facing + (h.x - .5) * .2);
    c *= .86 + .24 * smoothstep(.42, .5, streaks.g) + .1 * (blotches.g - .5);
    // Joints cross the column every so often, and its upright corners are chamfered.
    float joint = abs(fract(down / (.42 + h.y * .3) + h.x + (blotches.r - .5) * .35) - .5);
    c *= 1. - .4 * falloff(.02, .05, joint) * smoothstep(.3, .45, blotches.g + .1) * step(.12, down);
    float corner = in_columns ? abs(abs(x) - SIDE / 2.) : abs(x), width = in_columns ? SIDE : 1.;
    c *= 1. + .35 * falloff(.015, .045, corner);
    c *= mix(.62, 1.08, smoothstep(0., .6, z - foot));
    c = mix(c, moss_dark * (.55 + .25 * facing + streaks.g * .5), edge(streaks.r * .9 + blotches.r * .3 - down * .5 + moss_cover - .68));
    // The sea leaves a dark, weedy band.
    c = mix(c, mix(face_dark, moss_dark, .45) * (.62 + .16 * facing), .85 * edge(SEA + .1 + streaks.g * .14 - z));
    return mix(INK, c, edge(min(width - abs(x) - .03, down - .02)));
}

// Still water, `shore` tiles from the nearest column.
vec3 sea(vec2 q, float shore, vec3 foam) {
    vec4 swell = noise_at(q * .045), silt = noise_at(q * .17 + .3);
    float depth = shore * 1.25 + (swell.r - .5) * 1.7 + (swell.g - .5) * .4 + .2;
    vec3 c = mix(shallows, depths, smoothstep(-.2, 1.7, depth));
    c = mix(c, mix(shallows, foam, .2), .5 * falloff(.36, .42, depth));
    c *= (1. - .09 * smoothstep(.95, 1.02, depth)) * (.93 + .1 * smoothstep(.18, .34, silt.b) * falloff(.3, 1.3, depth));
    // The foam is solid against the stone, and lacy further out.
    float reach = .1 + (silt.r - .5) * .26 + (swell.g - .5) * .16;
    return mix(c, foam, max(.9 * edge(max(reach, .035) - shore), .5 * edge(reach + .17 - shore) * falloff(.1, .17, silt.b)));
}
