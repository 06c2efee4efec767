// The texture of basalt columns in first person. Its patches are listed in first_person/columns.py.
in vec2 p;
out vec4 frag;

void main() {
    vec3 c;
    if (p.y < 4.) {
        float strip = floor(p.x), x = fract(p.x);
        c = column_side(x - 1., 9. - p.y, 9., 0., vec2(strip * 3.3, strip * 7.1)) * vec3(1., 1.1, 1.12);
        vec4 grain = noise_at(p * .3);
        c *= .97 + .06 * grain.a - .16 * smoothstep(.72, .76, grain.g) + .07 * smoothstep(.55, .58, grain.r);
        c = mix(c, INK, .7 * edge(x - .975));
        c = mix(c, top_dark, .7 * edge(.075 - p.y) * edge(p.y - .03));
        // The last strip is for a column that will come down again.
        c = mix(c, GOLD, step(7., strip) * edge(.028 - abs(p.y - .2)));
    } else {
        vec2 place = floor(p / 2.), d = (p - place * 2. - 1.) * 1.2;
        float number = place.x + (place.y - 2.) * 4.;
        c = column_top(d, place * 9.3, 1., 0.);
        float lines = step(6., number) * edge(.022 - abs(inside(d) - .2));
        c = mix(c, GOLD, max(lines, step(7., number) * edge(.04 - min(abs(length(d) - .42), abs(length(d) - .12)))));
    }
    frag = vec4(c, 1.);
}
