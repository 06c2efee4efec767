// The texture of walls and columns in first person. Its patches are listed in first_person/mesh.py.
uniform vec3 top_dark, top_light, lip;
uniform vec2 brick;

vec3 inked(vec3 c, float distance_to_line, float width) { return mix(c, INK, .85 * edge(width - abs(distance_to_line))); }

// One dressed stone that fills a box.
vec3 stone(vec2 q, vec4 box, vec3 c) {
    vec2 d = block(q, box, .09);
    return mix(INK, c * (1. + d.y * .3 * falloff(.09, .12, d.x)), .15 + .85 * edge(d.x - .05));
}

// A band of carved diamonds, `z` tiles from its middle.
vec3 frieze(float x, float z, vec3 dark, vec3 light) {
    float diamond = abs(fract(x * 3.) - .5) / 3. + abs(z);
    vec3 c = mix(dark, light * (1. + z * 1.6), edge(.12 - diamond));
    return mix(c, dark * .7, edge(.04 - diamond));
}

// A wall with a footing and a coping. `z` is the height above the floor.
vec3 wall(vec2 q, float z, float height, vec4 stain) {
    vec2 size = vec2(8. / floor(8. / brick.x + .5), brick.y);
    float coping = height > 2. ? .3 : .24, footing = height > 2. ? .5 : 0.;
    vec3 c = masonry(q, size, face_dark * 1.18, face_light * 1.25, stain.g);
    if (z < footing) c = masonry(vec2(q.x, .5 - z), vec2(1., .5), mix(face_dark, top_dark, .3), mix(face_light, top_dark, .45), stain.g);
    if (height > 2. && z > 2.42) c = frieze(q.x, z - 2.56, face_dark * .85, mix(top_dark, lip, .5));
    if (height > 2.) c = inked(inked(c, z - 2.42, .016), z - footing, .014) * (1. - .25 * falloff(0., .2, abs(z - 2.38)) * step(z, 2.42));
    c *= 1. - .35 * smoothstep(-.16, 0., z - height + coping);
    if (z > height - coping) c = masonry(vec2(q.x, height - z), vec2(1., coping), top_dark, top_light, stain.g);
    return inked(inked(c, z - height + coping, .016), z - height + .02, .022);
}

void main() {
    vec2 q = p + wobble(p) * .3 * roughness;
    vec4 stain = noise_at(p * .125), grain = noise_at(p * .25);
    vec3 pale = mix(top_dark, top_light, stain.r), c;
    float z = 8. - p.y, height = 4.;
    if (p.y < 4.) {
        height = p.y < 3. ? 3. : 1.;
        z = (p.y < 3. ? 3. : 4.) - p.y;
        c = wall(q, z, height, stain);
    } else if (p.x < 2.) {
        float flute = abs(fract(p.x * 6.) - .5);
        c = pale * (.72 + .3 * smoothstep(.1, .42, flute)) * (.92 + .14 * hash(vec2(0., floor(z / .7))));
        c = inked(c, (fract((z + q.y - p.y) / .7 + .5) - .5) * .7, .01);
    } else if (p.x < 3.) {
        float course = floor(p.y * 1.5);
        c = stone(p, vec4(2., course / 1.5 - .03, 3., (course + 1.) / 1.5 + .03), pale * (.74 + .16 * hash(vec2(1., course))));
    } else if (p.x < 4. && p.y < 5.) {
        c = stone(p, vec4(3., 4., 4., 5.), pale * .92);
    } else if (p.x < 4.) {
        float diamond = abs(p.x - 3.5) + abs(p.y - 5.5);
        c = inked(mix(stone(p, vec4(3., 5., 4., 6.), pale * .85), HEX(0xf0b845), edge(.045 - abs(diamond - .25))), abs(diamond - .25) - .055, .012);
    } else {
        c = moss(masonry(q, vec2(1., .5), top_dark, top_light, stain.g), p + 5., .6, -.04);
        z = 2.;
    }
    c *= .96 + .06 * grain.a + .05 * smoothstep(.52, .56, grain.g);
    c *= 1. - .3 * falloff(.003, .012, abs(noise_at(p * .0625).g - .5) + smoothstep(.3, .5, stain.r) * .02);
    // Moss climbs from the floor and hangs from the top.
    float creep = noise_at(p * vec2(.125, .03)).g * .5 + noise_at(p * .0625).r * .6 + grain.g * .14 + min(moss_cover, moss_cover * .45);
    creep += max(.26 - z * .3, max(0., .16 - (height - z) * .14) * step(2., height)) * min(1., height * .6) - .8;
    c *= 1. - .25 * smoothstep(-.035, -.02, creep);
    c = mix(c, mix(moss_dark, moss_light * 1.1, smoothstep(.04, .06, creep + (grain.r - .5) * .2)), smoothstep(-.006, .006, creep));
    frag = vec4(c * mix(.6, 1., smoothstep(0., .3, z)), 1.);
}
