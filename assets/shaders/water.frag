// Drawn in place of ground.frag, and only where there is water: a software rasteriser runs both sides of a branch.
uniform sampler2D ground;
uniform float stillness;  // from 0 to 1, at which the water looks as ground.frag would draw it
noperspective in vec2 uv;

void main() {
    // The baked alpha is 1 on dry ground, .85 at the water's edge, and 0 from a tile out.
    vec4 still = textureLod(ground, uv, 0.);
    vec3 moving = animate_water(still.rgb, max(0., 1. - still.a / .85));
    frag = vec4(lit(mix(still.rgb, moving, min(1. - stillness, (1. - still.a) / .15))), 1.);
}
