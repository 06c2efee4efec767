// A barrier: three braided sine waves between two rails. As its strength falls, it opens from the middle.
in vec2 q;
flat in vec2 form;  // length, strength
out vec4 frag;

void main() {
    float x = abs(q.x), strands = 0.;
    for (int i = 0; i < 3; i++)
        strands += falloff(.01, .045, abs(q.x - .27 * sin(q.y * 4.2 + float(i) * 2.094 + time * 3.)));
    float rails = falloff(.01, .04, abs(x - .4));
    float sheet = edge(.4 - x) * (.1 + .3 * noise_at(q * vec2(.3, .03) + time * .05).g);
    float from_end = min(q.y, form.x - q.y);
    float cover = smoothstep(0., .15, from_end) * falloff(0., .3, from_end - form.y * form.x * .5) * form.y;
    float halo = (1. - x / .8) * (1. - x / .8) * .3;
    frag = vec4(HEX(0xffc860) * (strands * .45 + rails * .5 + sheet + halo), edge(.4 - x) * .25) * cover * .8;
#if PERSPECTIVE
    frag.a += frag.r * .8;  // added light alone would vanish against the haze
#endif
}
