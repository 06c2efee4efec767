// The warning on a column's top. A style of 1 is for one that will sink, 0 for one that will rise.
const vec3 PINK = HEX(0xff2e88);

void main() {
    vec2 d = p - centre;
    float rim = inside(d), progress = state.y, beat = .5 + .5 * sin(progress * progress * 28.);
    // A line closes on the middle, and gets there as the column moves.
    float front = .14 + .86 * progress + (noise_at(p * .12 + time * .03).g - .5) * .3 * state.z;
    float behind = edge(front - rim), line = edge(.035 - abs(front - rim));
    vec4 c;
    if (state.z > .5) {
        // Water wells up from the joints. The rim is pink, since staying here kills.
        c = vec4(lit(mix(shallows, foam, line)), 1.) * max(behind * (.38 + .22 * progress), line * .9);
        c = mix(c, vec4(INK, 1.), edge(.16 - rim) * .8);
        c = mix(c, vec4(mix(PINK, vec3(1.), beat * .25), 1.), edge(.045 - abs(rim - .085)));
    } else {
        float arrow = edge(.055 - abs(fract((d.y - abs(d.x) * .8) * 1.9 + time * 1.6) - .5) * .4) * edge(.36 - abs(d.x)) * falloff(.3, .5, abs(d.y - abs(d.x) * .8 + .1));
        c = vec4(GOLD, .55) * max(falloff(0., 1., rim / (.2 + .6 * progress)) * (.25 + .2 * beat), arrow * .75);
        c = mix(c, vec4(GOLD, 1.), edge(.03 - abs(rim - .06)));
    }
    frag = c * edge(rim) * min(1., progress * 12.) * in_view(d, 0.);
}
