import assert from 'node:assert/strict';
import fs from 'node:fs';
import { mock } from 'node:test';
import { destinationOf } from '../../src/disk/destination';
import { writeTogether } from '../../src/disk/write-whole';
import { useFolder } from '../support/cli';
import { itOnPosix } from '../support/posix';

const NEW = 'n'.repeat(200_000);
const OLD = 'o'.repeat(150_000);

describe('files that are written together', () => {
  const folder = useFolder();
  afterEach(() => mock.restoreAll());

  const filesNamed = (...names) =>
    Promise.all(
      names.map(async (name) => ({
        destination: (await destinationOf(folder.at(name))) as never,
        chunks: [Buffer.from(NEW)],
      })),
    );

  function writeLinked(name) {
    folder.write(name, OLD);
    fs.linkSync(folder.at(name), folder.at(`${name}-link`));
  }

  /** A disk on which writes fail in the middle of a file's old content, so many times. */
  function failWrites(name, times) {
    const { open } = fs.promises;
    mock.method(fs.promises, 'open', async (file, ...rest) => {
      const handle = await open(file, ...rest);
      const write = handle.write.bind(handle);
      if (file === fs.realpathSync(folder.at(name))) {
        mock.method(handle, 'write', (bytes, offset, length, position) =>
          position > 0 && position < OLD.length && times-- > 0
            ? Promise.reject(new Error('EIO: i/o error'))
            : write(bytes, offset, length, position),
        );
      }
      return handle;
    });
  }

  itOnPosix('leave nothing else behind', async () => {
    folder.write('plain', OLD);
    writeLinked('a');
    await writeTogether(await filesNamed('plain', 'a', 'new'));
    assert.deepEqual(folder.list(), ['a', 'a-link', 'new', 'plain']);
    assert.ok(folder.list().every((name) => folder.read(name) === NEW));
  });

  itOnPosix('all go back if the copy into one fails', async () => {
    folder.write('plain', OLD);
    ['a', 'b'].forEach(writeLinked);
    failWrites('b', 1);
    await assert.rejects(
      writeTogether(await filesNamed('new', 'plain', 'a', 'b')),
      /^Error: EIO: i\/o error$/,
    );
    assert.deepEqual(folder.list(), ['a', 'a-link', 'b', 'b-link', 'plain']);
    assert.ok(folder.list().every((name) => folder.read(name) === OLD));
  });

  itOnPosix('keep and name both versions of one that cannot go back', async () => {
    writeLinked('a');
    failWrites('a', Infinity);
    await assert.rejects(writeTogether(await filesNamed('a')), ({ message }) => {
      const [, old, draft] = /^EIO.*old content is in (.+), and the new in (.+)\.$/.exec(message)!;
      return fs.readFileSync(old, 'utf8') === OLD && fs.readFileSync(draft, 'utf8') === NEW;
    });
  });
});
