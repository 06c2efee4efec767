// A rounded box, which also makes discs, rings, arcs and lines.
uniform float pixel;
in vec2 local;
flat in vec2 half_size;
flat in vec4 form, tint;
out vec4 frag;

void main() {
    vec2 q = abs(local) - half_size + form.x;
    float inside = form.x - length(max(q, 0.)) - min(max(q.x, q.y), 0.);
    if (form.y > 0.) inside = min(inside, form.y - inside);
    if (form.z < 1.) inside = min(inside, (form.z * 6.2832 - 3.1416 - atan(-local.x, local.y)) * length(local));
    frag = tint * clamp(inside / pixel + .5, 0., 1.);
}
