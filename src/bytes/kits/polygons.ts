export { default as Constrainautor } from '@kninnug/constrainautor';
export { Clipper, EndType, FillRule, JoinType } from 'clipper2-ts';
export { default as Delaunator } from 'delaunator';
