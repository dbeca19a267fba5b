import { middleWay } from '../../solve/pixels/middle-way';
import { snapToFloor } from '../../solve/pixels/snap';
import { solidPlace } from '../../solve/solid-places';
import { contest } from '../contest/contest';
import { drawnOn } from '../masks/fit-words';
import { joinMask } from '../masks/join';
import { checkPictureSize, sizeForPicture } from '../masks/picture-size';
import { largeReshaper } from '../reshape/large';
import { symmetricJudgeOf } from '../reshape/symmetric';
import { revealing } from '../reveal/reveal';

/** The code that few games need, which a browser bundle has only on request. */
export const ALL_EXTRAS = {
  contest,
  revealing,
  largeReshaper,
  symmetricJudgeOf,
  drawnOn,
  joinMask,
  checkPictureSize,
  sizeForPicture,
  middleWay,
  snapToFloor,
  solidPlace,
};
