// Drawn in place of ground.frag, and only where there is water: a software rasteriser runs both sides of a branch.
uniform sampler2D ground;
noperspective in vec2 uv;

void main() {
    vec4 still = textureLod(ground, uv, 0.);
    vec3 moving = stirred(still.rgb, max(0., 1. - still.a / .85));
    frag = vec4(lit(mix(still.rgb, moving, min(1., (1. - still.a) / .15))), 1.);
}
