// Flagstones, moss, tidal flats, and the lip and ledge at the water's edge.
uniform sampler2D flagstones;  // for each half tile, the box of the stone that it is part of
uniform vec3 stone_dark, stone_light, grout, lip, shallows;
uniform float stone_angle, stone_size, stone_corner, carvings, cracks, water_glow;

// The colour of the paving. `joint` gets the distance inside the stone, which is negative in the grout.
vec3 paving(vec2 q, float bank, out float joint) {
    q = rotate(q, radians(stone_angle)) / stone_size;
    ivec2 cell = ivec2(floor(q * 2.));
    vec4 box = texelFetch(flagstones, cell & 63, 0) + vec2(cell - (cell & 63)).xyxy * .5;
    // Two random numbers for each stone choose its shade, its corners, and whether it is cracked or carved.
    float h = hash(box.xy), h2 = fract(h * 37.3);
    vec2 local = p + box.xy * 3.7, centre = q - (box.xy + box.zw) * .5;
    vec4 wear = noise_at(local * .07), grain = noise_at(p * .19);
    vec2 d = block(q, box, min(.24, stone_corner * (.35 + .65 * fract(h * 91.7))));
    joint = min(d.x * stone_size, bank + .02) - .018 - smoothstep(.66, .85, wear.g) * .07 * roughness;

    vec3 c = mix(stone_dark, stone_light, clamp(h * .7 + noise_at(p * .016).r - .35, 0., 1.)) * (.9 + .17 * h2);
    c *= 1. + .05 * smoothstep(.53, .56, wear.r + grain.g * .12 - .06) - .05 * smoothstep(.6, .66, 1. - wear.g);
    c *= .975 + .05 * grain.a;
    c *= 1. + d.y * .2 * falloff(.05, .085, joint);
    // A crack is a line through the stone's centre in a random direction, bent by noise.
    float crack = abs(dot(centre, direction(vec2(h, h2) - .499)) + (wear.b - .4) * .22);
    c = mix(c, grout, step(1. - cracks, h2) * .6 * falloff(.006, .03, crack + smoothstep(.45, .65, wear.r) * .03));
    // Some large square stones are carved with a diamond round a circle.
    vec2 size = box.zw - box.xy;
    float glyph = min(abs(abs(centre.x) + abs(centre.y) - .33), abs(length(centre) - .07));
    c *= 1. - .2 * edge(.025 - glyph) * step(1. - carvings, h) * step(abs(size.x - size.y), .1) * step(.9, size.x);
    return mix(mix(grout, c, .22), c, edge(joint));
}

void main() {
    vec2 shift = wobble(p), q = p + shift * .6;
    vec4 f = field(q);
    vec2 smoothed = contour(q);
    float bite = crumbled(p), water = f.g + bite, flats = smoothed.r + tide_reach(p) * 1.25 - .25, joint;
    vec3 c = paving(p + shift * roughness, abs(water), joint);
    float damp = 1. - smoothstep(0., 1.7, min(abs(f.r), abs(water)));
    c = moss(c, p, damp, falloff(-.01, .08, joint) * .1 - edge(flats));

    // Silt follows the blurred outline of the pool, which hides the steps between its tiles.
    vec4 grit = noise_at(p * .21);
    float silt = max(smoothed.g + .42, water + .2) + (noise_at(p * .04 + .7).g - .5) * 1.3 + (grit.g - .5) * .25;
    vec3 mud = mix(lip * .56, shallows * .5, .2 + .3 * smoothstep(-.5, 0., water)) * (.9 + .2 * smoothstep(.12, .3, grit.b));
    mud = mix(mud, grout * 1.6, water_glow * .8);  // beside lava it is slag, which must not look molten
    c = mix(c * (1. - .22 * smoothstep(-.1, 0., silt)), mud, .88 * edge(silt));

    // Flats are ribbed like sand and edged with a line of pebbles, so that they show before the tide does.
    float rib = abs(fract(p.y * 2.5 + shift.x * 9. + abs(fract(p.x * .8) - .5) * .9) - .5);
    c = mix(c, mix(mix(c, lip * .68, .75) * .92, shallows * .6, .14) * (.9 + .2 * smoothstep(.15, .3, rib)), edge(flats));
    c = mix(c, mix(grout, lip, smoothstep(.1, .22, grit.b)), .7 * edge(.05 + (grit.g - .5) * .16 - abs(flats)));

    c *= 1. - .16 * smoothstep(-.7, -.1, water);
    c = mix(c, lip, .6 * edge(water + .08));  // a pale lip marks where the water kills
    c *= mix(vec3(1.), vec3(.5, .5, .64), smoothstep(-.55, .05, f.r));
    // A bank to the north of the water shows its vertical side, as a strip of masonry.
    float ledge = edge(water) * edge(-field(q - vec2(0., ledge_height(p))).g - bite) * edge(-contour(q - vec2(0., .32)).r - .02);
    c = mix(c, masonry(q, vec2(.5, 1.), face_dark * .66, face_light * .66, .5), edge(water));
    vec4 laid = vec4(shadowed(c, f.a), 1.) * max(edge(.02 - water), ledge);
    frag = over(laid, INK, edge(.022 - abs(water - .015)) * .75);
}
