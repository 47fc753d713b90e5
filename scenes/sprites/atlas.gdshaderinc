// The textures of atlas.py, and the custom data of rows.py.
uniform sampler2DArray pages : filter_linear_mipmap, repeat_disable;
uniform sampler2D table : filter_nearest, repeat_disable;

varying vec3 on_page;

// Where a corner of the unit square lies, measured from the picture's feet.
vec2 place(vec2 corner, vec4 custom, out vec3 texel) {
	ivec2 slot = ivec2(int(custom.x + 0.5) * 3, int(custom.y + 0.5));
	vec4 source = texelFetch(table, slot, 0);
	vec4 box = texelFetch(table, slot + ivec2(1, 0), 0);
	texel = vec3(source.xy + corner * source.zw, texelFetch(table, slot + ivec2(2, 0), 0).x);
	return (box.xy + corner * box.zw) * vec2(sign(custom.w), 1.0);
}
