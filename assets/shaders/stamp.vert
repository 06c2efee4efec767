// One point for each sprite. Its square of pixels is copied from the sheet of stamps, texel for pixel.
uniform vec2 viewport_size;
uniform sampler2D stamps;
in vec2 in_corner;  // the square's bottom left, in pixels of the viewport
in vec3 in_stamp;   // its bottom left on the sheet, and its side
flat out vec4 source;

void main() {
    // gl_PointCoord runs down from the top of the point.
    source = vec4(in_stamp.xy + vec2(0., in_stamp.z), in_stamp.z, -in_stamp.z) / vec2(textureSize(stamps, 0)).xyxy;
    gl_PointSize = in_stamp.z;
    gl_Position = vec4((in_corner + in_stamp.z / 2.) / viewport_size * 2. - 1., 0., 1.);
}
