// A wall's face, and its top, which fades into darkness away from the rooms.
uniform vec3 top_dark, top_light;
uniform vec2 brick;

void main() {
    vec2 q = p + wobble(p) * .6 * roughness;
    vec4 f = field(q), stain = noise_at(p * .045);

    // The face is brickwork that darkens toward the floor, with moss running down it.
    float down = fract(q.y);
    vec3 face = masonry(q, brick, face_dark, face_light, stain.g);
    face *= mix(.5, 1., falloff(-.3, -.05, f.b)) * mix(1.1, .72, down);
    float drip = stain.r * .9 + noise_at(vec2(p.x * .16, p.y * .02)).g * .55 - down * .35 + moss_cover;
    face = mix(face, moss_dark * (.5 + stain.g * .8), smoothstep(.7, .73, drip));
    face = mix(face, face_light * 1.2, edge(f.b + .16));
    frag = over(vec4(face, 1.) * edge(f.r), INK, edge(.025 - abs(f.r)) * .85);

    // The top is a rim of big stones round a sunken panel of small ones. `facing` is the slope of the distance
    // field, which says whether an edge faces the sun.
    float panel = edge(f.b - .28), facing = (field(q + vec2(.02, .04)).b - f.b) / .045;
    vec3 top = masonry(q + vec2(0., .3), panel > .5 ? vec2(.5, .33) : vec2(1.), top_dark, top_light, stain.g);
    top *= 1. + edge(.08 - f.b) * (.1 + .12 * facing);
    top *= mix(1., .81 * mix(.6, 1., smoothstep(.28, .4, f.b - facing * .03)), panel);
    top *= 1. - .35 * falloff(.004, .016, abs(stain.g - .5) + smoothstep(.35, .55, stain.r) * .02);
    top = mix(top, moss(top, p + 5., .6, -.06), edge(f.b - .16));  // the rim stays pale, so that walls stand out
    top = mix(top, top * vec3(.3, .36, .45), smoothstep(.6, .95, f.b));
    top = mix(top, deep_wall, smoothstep(.7, 1.3, f.b));
    frag = over(over(frag, INK, edge(f.b + .045)), top, edge(f.b));
}
