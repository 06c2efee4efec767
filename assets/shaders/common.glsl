// Stands in front of every shader. World units are tiles, y down.
uniform vec4 view;         // left, top, width and height of what the target shows
uniform float time, eclipse;
uniform sampler2D noise;   // r, g: smooth; b: cell edges; a: white

#define HEX(c) (vec3((c >> 16) & 255, (c >> 8) & 255, c & 255) / 255.)

vec4 project(vec2 p) { return vec4(((p - view.xy) / view.zw * 2. - 1.) * vec2(1., -1.), 0., 1.); }
vec2 turn(vec2 v, float angle) { return v * cos(angle) + vec2(-v.y, v.x) * sin(angle); }
vec4 N(vec2 p) { return textureLod(noise, p, 0.); }
float edge(float d) { return smoothstep(-.016, .016, d); }
// 1 below `low` and 0 above `high`. GLSL leaves smoothstep undefined if its edges are swapped to get this.
float falloff(float low, float high, float x) { return 1. - smoothstep(low, high, x); }
// Like normalize, which is undefined for a vector of no length. This returns zero for one.
vec2 direction(vec2 v) { return v / max(length(v), 1e-6); }
// One texel. A fetch outside the texture is undefined, so this takes the nearest one inside.
vec4 fetch(sampler2D image, ivec2 at) { return texelFetch(image, clamp(at, ivec2(0), textureSize(image, 0) - 1), 0); }
// What the light map multiplies a colour by. It holds half the light, and this rolls off the brightest.
vec3 gain(vec3 light) { return light * (2.1 - .65 * light * light); }
